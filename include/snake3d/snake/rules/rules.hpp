// What a round is played by, whichever board it is on.
#pragma once

#include <optional>

#include "snake3d/snake/rules/twist.hpp"

namespace snake3d::snake {

struct Rules {
    int start_length = 2;
    bool has_bonus = false;
    std::optional<int> speed;  ///< Steady cells a second; without one, each food quickens the pace.
    int people = 1;            ///< The first snakes. The round ends once they are all out.
    Twists twists;
    std::optional<int> goal;  ///< Foods to eat. They win the round, or open its burrow.
    bool operator==(const Rules&) const = default;
};

}  // namespace snake3d::snake
