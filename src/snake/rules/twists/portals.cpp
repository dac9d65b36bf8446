// Food comes in pairs; eating one brings the head out at the other.
#include <algorithm>

#include "hooks.hpp"
#include "placement.hpp"

namespace snake3d::snake {
namespace {

void add_partner(State& state, int group) {
    const auto cell = draw_empty_cell(state);
    if (!cell) return;
    state.items.back().paired = true;
    state.items.push_back({.kind = ItemKind::food, .cell = *cell, .group = group, .paired = true});
}

/// As a level's portal would bring it out.
Pose carried(const Board& board, Pose in, Cell exit) {
    if (board.solid() == nullptr) return {exit, in.heading};
    return board.pose_of(through_portal(*board.solid(), board.grip_of(in), board.place_of(exit)));
}

/// Turns a head that has just come out to the best way on, keeping its heading if that is as good.
void face_free_way(State& state, int snake) {
    Snake& self = state.snakes[snake];
    const Heading kept = self.head().heading;
    int best_quarters = 0;
    int best_rank = -1;
    for (const int quarters : {0, 1, 3, 2}) {
        self.body.front().heading = rotated(kept, quarters);
        const int rank = state.ease_of(snake, Turn::none);
        if (rank <= best_rank) continue;
        best_rank = rank;
        best_quarters = quarters;
    }
    self.body.front().heading = rotated(kept, best_quarters);
    self.bearing = rotated(self.bearing, best_quarters);
}

void jump(State& state, Events& events, int snake, const Item& eaten) {
    const auto partner = std::ranges::find_if(
        state.items, [&](const Item& item) { return item.paired && item.group == eaten.group; });
    if (!eaten.paired || partner == state.items.end()) return;  // Another snake ate it.
    Segment& head = state.snakes[snake].body.front();
    const Pose out = carried(*state.board, head.entering(), partner->cell);
    state.cells.vacate(head.cell);
    state.cells.occupy(out.cell, snake);
    head = {out.cell, out.heading, Turn::none, out.face};
    events.push_back({Event::Kind::jumped, snake, *partner, eaten.cell});
    state.items.erase(partner);
    face_free_way(state, snake);
}

}  // namespace

const Hooks portals_hooks{.taken = jump, .served = add_partner};

}  // namespace snake3d::snake
