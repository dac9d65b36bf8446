// Snakes wait at walls. That bodies stop nobody is told by `State::obstacle`.
#include "hooks.hpp"

namespace snake3d::snake {
namespace {

bool wait(State& state, Events& events, int snake) {
    Snake& self = state.snakes[snake];
    if (!state.can_move(snake)) {
        swap_ends(state, events, snake);  // It backs out of a dead end.
    } else if (!self.waiting) {
        events.push_back({Event::Kind::bumped, snake});
    }
    self.waiting = true;
    self.vacated.reset();
    return true;
}

}  // namespace

const Hooks peaceful_hooks{.spares = wait};

}  // namespace snake3d::snake
