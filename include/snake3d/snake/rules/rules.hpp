// What a round is played by, whichever board it is on.
#pragma once

#include <optional>

#include "snake3d/snake/rules/twists/twist.hpp"

namespace snake3d::snake {

inline constexpr int top_speed_on_worlds = 5;

/// Peaceful snakes cannot put each other out, so several of them need a goal.
inline constexpr int default_peaceful_goal = 25;

struct Rules {
    int start_length = 2;
    bool has_bonus = false;
    std::optional<int> speed;  ///< Steady cells a second; without one, each food quickens the pace.
    int people = 1;            ///< The first snakes. The round ends once they are all out.
    Twists twists;
    std::optional<int> goal;  ///< Foods to eat. They win the round, or open its burrow.
    /// Each snake has a food, and the first lie equally far from all. Version 1 replays have one.
    bool versus = false;
    int top_speed = 7;  ///< The cells a second up to which food quickens the pace.

    bool operator==(const Rules&) const = default;
};

}  // namespace snake3d::snake
