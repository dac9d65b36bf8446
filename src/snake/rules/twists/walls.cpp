// Every second meal raises a wall.
#include "hooks.hpp"
#include "placement.hpp"

namespace snake3d::snake {
namespace {

void raise_wall(State& state, Events& events, int meal) {
    if (meal == 0 || meal % 2 != 0) return;
    const auto cell = draw_obstacle_cell(state);
    if (!cell) return;
    state.cells.block(*cell);
    state.walls.push_back(*cell);
    events.push_back({.kind = Event::Kind::raised, .from = *cell});
}

}  // namespace

const Hooks walls_hooks{.restocked = raise_wall};

}  // namespace snake3d::snake
