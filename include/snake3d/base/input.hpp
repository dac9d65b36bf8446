// What the player did during one tick.
#pragma once

#include <optional>

#include <vector>

#include "snake3d/base/action.hpp"
#include "snake3d/base/geometry.hpp"

namespace snake3d::base {

struct Input {
    std::vector<Action> presses;  ///< In order, so that two taps in one tick are both seen.
    std::vector<Action> held;
    std::optional<Point> pointer;  ///< Where the mouse moved to, in field units, if it moved.

    bool pressed(const Action& action) const { return is_among(action, presses); }

    /// Held now, or tapped too briefly to be seen held.
    bool active(const Action& action) const { return is_among(action, held) || pressed(action); }
};

}  // namespace snake3d::base
