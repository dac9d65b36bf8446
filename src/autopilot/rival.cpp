#include "snake3d/autopilot/rival.hpp"

#include "snake3d/autopilot/forage.hpp"

namespace snake3d::autopilot {
namespace {

using namespace snake;

constexpr int easy_foresight = 16;  // Cells of room that satisfy an easy rival.
constexpr int lapse_odds = 3;       // It dreams straight on in one step of this many,
constexpr int blind_odds = 12;      // and overlooks other heads in one of this many.

Habits easy_habits(const Position& position, int snake) {
    const std::uint32_t whim = whim_of(position, snake);
    return {
        .enough_room = easy_foresight, .wariness = whim % blind_odds == 1 ? 0 : 1, .whim = whim};
}

Habits hard_habits(const Position& position, int snake) {
    Habits habits = careful_habits(position, snake);
    habits.takes_bonus = true;
    return habits;
}

/// A lapse costs time, but never leads straight into a crash.
bool lapses(const Position& position, int snake, const Habits& habits) {
    if (habits.whim % lapse_odds != 0 || position.obstacle(snake, Turn::none)) return false;
    const Pose straight_on = position.ahead(snake, Turn::none).value();
    const Lookout lookout(position, snake, habits.wariness);
    return !lookout.is_contested(straight_on.cell, 1) &&
           lookout.prospect_after({straight_on}, habits.enough_room).escapes;
}

}  // namespace

Turn rival_turn(const Position& position, int snake, Strength strength) {
    if (position.snakes[snake].crash) return Turn::none;
    const bool easy = strength == Strength::easy;
    const Habits habits = easy ? easy_habits(position, snake) : hard_habits(position, snake);
    if (easy && lapses(position, snake, habits)) return Turn::none;
    const Route route = forage(position, snake, habits);
    return route.empty() ? Turn::none : turn_onto(position, snake, route.front().cell).value();
}

}  // namespace snake3d::autopilot
