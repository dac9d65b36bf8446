#include "snake3d/autopilot/rival.hpp"

#include "snake3d/autopilot/forage.hpp"

namespace snake3d::autopilot {
namespace {

using namespace snake;

constexpr int easy_foresight = 24;  // Cells of room that satisfy an easy rival.
constexpr int easy_lapse_odds = 3;  // It misses one turn in this many.

bool misses_turn(const Position& position, int snake) {
    if (whim_of(position, snake) % easy_lapse_odds != 0) return false;
    if (position.obstacle(snake, Turn::none)) return false;
    const Route straight_on{position.ahead(snake, Turn::none).value()};
    return Lookout(position, snake).prospect_after(straight_on, easy_foresight).escapes;
}

}  // namespace

Turn rival_turn(const Position& position, int snake, Strength strength) {
    if (position.snakes[snake].crash) return Turn::none;
    const bool hard = strength == Strength::hard;
    if (!hard && misses_turn(position, snake)) return Turn::none;

    const Route route = forage(position, snake,
                               {.enough_room = hard ? position.board->cell_count() : easy_foresight,
                                .minds_heads = hard,
                                .takes_bonus = hard,
                                .whim = whim_of(position, snake)});
    return route.empty() ? Turn::none : turn_onto(position, snake, route.front().cell).value();
}

}  // namespace snake3d::autopilot
