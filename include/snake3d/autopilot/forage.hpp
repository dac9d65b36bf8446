// Play with no guarantee, for any position: take the food when there is a way out afterwards.
#pragma once

#include <cstdint>
#include <optional>

#include "snake3d/autopilot/lookout.hpp"

namespace snake3d::autopilot {

/// The manner in which a snake forages.
struct Habits {
    int enough_room = 0;       ///< This many cells within reach count as a way out.
    bool minds_heads = false;  ///< Keeps off cells that another head could take, if it can.
    bool takes_bonus = false;
    bool reckless = false;  ///< Takes the food even with no way out.
    /// Drawn from to pick among safe steps while it waits; otherwise it takes the roomiest.
    std::optional<std::uint32_t> whim;
};

/// A route to something to eat, or else one step that plays for time; empty if every step crashes.
Route forage(const snake::Position& position, int snake, const Habits& habits);

/// The turn that takes a snake's head to `cell` in one step, if one does.
std::optional<snake::Turn> turn_onto(const snake::Position& position, int snake, snake::Cell cell);

/// A number that looks random, but depends only on where the snakes and the food are.
std::uint32_t whim_of(const snake::Position& position, int salt);

}  // namespace snake3d::autopilot
