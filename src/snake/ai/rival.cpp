#include "snake3d/snake/ai/rival.hpp"

#include "snake3d/snake/ai/forage.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;

constexpr int easy_foresight = 16;  // Cells of room that satisfy an easy rival.
constexpr int lapse_odds = 3;       // It dreams straight on in one step of this many,
constexpr int blind_odds = 12;      // and overlooks other heads in one of this many.

Habits easy_habits(const State& state, int snake) {
    const std::uint32_t tie_break = tie_break_hash(state, snake);
    return {.enough_room = easy_foresight,
            .wariness = tie_break % blind_odds == 1 ? 0 : 1,
            .tie_break = tie_break};
}

Habits hard_habits(const State& state, int snake) {
    Habits habits = careful_habits(state, snake);
    habits.takes_bonus = true;
    return habits;
}

/// A lapse costs time, but never leads straight into a crash.
bool lapses(const State& state, int snake, const Habits& habits) {
    if (habits.tie_break % lapse_odds != 0 || state.obstacle(snake, Turn::none)) return false;
    const Pose straight_on = state.ahead(snake, Turn::none).value();
    const Pathfinder pathfinder(state, snake, habits.wariness);
    return !pathfinder.is_contested(straight_on.cell, 1) &&
           pathfinder.prospect_after({straight_on}, habits.enough_room).escapes;
}

}  // namespace

Turn rival_turn(const State& state, int snake, Strength strength) {
    if (state.snakes[snake].crash) return Turn::none;
    const bool easy = strength == Strength::easy;
    const Habits habits = easy ? easy_habits(state, snake) : hard_habits(state, snake);
    if (easy && lapses(state, snake, habits)) return Turn::none;
    const Route route = forage(state, snake, habits);
    return route.empty() ? Turn::none : state.turn_onto(snake, route.front()).value();
}

}  // namespace snake3d::ai
