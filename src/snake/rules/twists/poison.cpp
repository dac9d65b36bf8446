// Toadstools grow among the food; one costs three points and three cells.
#include <algorithm>

#include "hooks.hpp"
#include "placement.hpp"
#include "snake3d/snake/rules/board/nearby.hpp"

namespace snake3d::snake {
namespace {

constexpr int penalty = 3;
constexpr int shortest_snake = 2;
constexpr int cells_per_toadstool = 20;
constexpr int most_toadstools = 16;
constexpr int steps_from_food = 2;

void sicken(State& state, Events& /*events*/, int snake, const Item& item) {
    if (item.kind != ItemKind::toadstool) return;
    Snake& self = state.snakes[snake];
    self.score = std::max(0, self.score - penalty);
    for (int lost = 0; lost < penalty && self.length() > shortest_snake; ++lost) {
        state.draw_in_tail(self);
    }
}

/// One a meal, beside the newest food. Once there are enough, the oldest withers.
void grow_toadstool(State& state, Events& events, int /*meal*/) {
    const int most =
        std::clamp(state.cells.playable_count() / cells_per_toadstool, 1, most_toadstools);
    if (std::ranges::count(state.items, ItemKind::toadstool, &Item::kind) >= most) {
        const auto oldest = std::ranges::find(state.items, ItemKind::toadstool, &Item::kind);
        events.push_back({.kind = Event::Kind::withered, .item = *oldest});
        state.items.erase(oldest);
    }
    const auto food =
        std::ranges::find(state.items.rbegin(), state.items.rend(), ItemKind::food, &Item::kind);
    if (food == state.items.rend()) return;
    const auto cell =
        draw_obstacle_cell(state, cells_within(*state.board, food->cell, steps_from_food));
    if (!cell) return;
    state.items.push_back({ItemKind::toadstool, *cell});
    events.push_back({.kind = Event::Kind::appeared, .item = state.items.back()});
}

}  // namespace

const Hooks poison_hooks{.taken = sicken, .restocked = grow_toadstool};

}  // namespace snake3d::snake
