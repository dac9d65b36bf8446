// Food is caged until its key has been picked up.
#include <algorithm>

#include "hooks.hpp"
#include "placement.hpp"

namespace snake3d::snake {
namespace {

bool is_food_of(int group, const Item& item) {
    return item.kind == ItemKind::food && item.group == group;
}

void open_cage(State& state, Item& food) {
    food.locked = false;
    state.cells.vacate(food.cell);
}

/// A cage is solid, so it moves to a cell that is fair for an obstacle, and the key takes the
/// place where the food was served. With no such cell, the food stays free.
void lock_up(State& state, int group) {
    const auto in_group = [&](const Item& item) { return is_food_of(group, item); };
    const auto first = std::ranges::find_if(state.items, in_group) - state.items.begin();
    state.items.push_back({.kind = ItemKind::key, .cell = state.items[first].cell, .group = group});
    for (auto food = state.items.begin() + first; in_group(*food); ++food) {
        const auto cell = draw_obstacle_cell(state);
        if (!cell) {
            for (auto caged = state.items.begin() + first; caged != food; ++caged) {
                open_cage(state, *caged);
            }
            state.items.pop_back();
            return;
        }
        food->cell = *cell;
        food->locked = true;
        state.cells.block(*cell);
    }
}

void unlock(State& state, Events& events, int snake, const Item& key) {
    if (key.kind != ItemKind::key) return;
    for (Item& item : state.items) {
        if (!is_food_of(key.group, item)) continue;
        open_cage(state, item);
        events.push_back({Event::Kind::unlocked, snake, item});
    }
}

}  // namespace

const Hooks keys_hooks{.taken = unlock, .served = lock_up};

}  // namespace snake3d::snake
