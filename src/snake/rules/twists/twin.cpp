// Each meal swaps head and tail.
#include "hooks.hpp"

namespace snake3d::snake {
namespace {

void swap_on_meal(State& state, Events& events, int snake, const Item& item) {
    if (item.kind == ItemKind::food) swap_ends(state, events, snake);
}

}  // namespace

const Hooks twin_hooks{.taken = swap_on_meal};

}  // namespace snake3d::snake
