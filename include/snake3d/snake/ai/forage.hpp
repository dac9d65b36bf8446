// Play with no guarantee, for any position: take the food when there is a way out afterwards.
#pragma once

#include <cstdint>
#include <optional>

#include "snake3d/snake/ai/pathfinder.hpp"

namespace snake3d::ai {

/// The manner in which a snake forages.
struct Habits {
    int enough_room = 0;       ///< This many cells within reach count as a way out.
    int wariness = 0;          ///< How many steps ahead it follows the other heads.
    int enough_territory = 1;  ///< It wants to keep this many cells that it would reach first.
    int horizon = 20'000;      ///< Cells that it searches for a route: few enough for every step.
    int detours = 0;           ///< Other ways in that it tries where the shortest is a trap.
    bool takes_bonus = false;
    bool takes_gem = false;
    bool reckless = false;        ///< It takes the food even with no way out.
    std::uint32_t tie_break = 0;  ///< Picks among equally safe steps, so that waiting has no rut.
};

/// The most careful habits for that snake.
Habits careful_habits(const snake::State& state, int snake);

bool is_alone(const snake::State& state);

/// A route to something worth reaching, or else one step that plays for time; empty if every step
/// crashes.
Route forage(const snake::State& state, int snake, const Habits& habits);

/// The turn that takes a snake's head to `cell` in one step, if one does.
std::optional<snake::Turn> turn_onto(const snake::State& state, int snake, snake::Cell cell);

/// A number that looks random, but depends only on where the snakes and the food are.
std::uint32_t tie_break_hash(const snake::State& state, int salt);

}  // namespace snake3d::ai
