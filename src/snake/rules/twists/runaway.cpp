// Food hops a cell away from the nearest head every other step, and can be cornered.
#include <algorithm>
#include <limits>
#include <vector>

#include "hooks.hpp"
#include "snake3d/snake/rules/board/nearby.hpp"

namespace snake3d::snake {
namespace {

int distance_from_heads(const State& state, Cell cell) {
    int nearest = std::numeric_limits<int>::max();
    for (const Snake& snake : state.snakes) {
        if (snake.crash) continue;
        nearest = std::min(nearest, manhattan_distance(*state.board, snake.head().cell, cell));
    }
    return nearest;
}

/// Food never runs into a dead end, where it could be eaten only at the cost of the round.
bool has_two_ways_out(const State& state, Cell cell) {
    const auto is_way = [&](Cell next) { return !state.cells.is_blocked(next); };
    return std::ranges::count_if(Neighbours(*state.board, cell), is_way) >= 2;
}

void hop(State& state, Events& events, Item& food) {
    const int distance = distance_from_heads(state, food.cell);
    std::vector<Cell> refuges;
    for (const Cell cell : Neighbours(*state.board, food.cell)) {
        if (state.is_empty(cell) && distance_from_heads(state, cell) > distance &&
            has_two_ways_out(state, cell)) {
            refuges.push_back(cell);
        }
    }
    if (refuges.empty()) return;
    const Cell from = food.cell;
    food.cell = refuges[state.random.below(static_cast<int>(refuges.size()))];
    events.push_back({.kind = Event::Kind::hopped, .item = food, .from = from});
}

void hop_all(State& state, Events& events) {
    if (state.steps % 2 != 0) return;
    for (Item& item : state.items) {
        if (item.kind == ItemKind::food && !item.locked) hop(state, events, item);
    }
}

}  // namespace

const Hooks runaway_hooks{.stepped = hop_all};

}  // namespace snake3d::snake
