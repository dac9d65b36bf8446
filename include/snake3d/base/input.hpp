// What the players did during one tick.
#pragma once

#include <algorithm>
#include <bitset>
#include <optional>
#include <vector>

#include "snake3d/base/action.hpp"
#include "snake3d/base/geometry.hpp"

namespace snake3d::base {

struct Press {
    Action action{};
    int player = 0;
};

struct Input {
    std::vector<Press> presses;      ///< In order, so that two taps in one tick are both seen.
    std::bitset<action_count> held;  ///< Indexed by Action.
    std::optional<Point> pointer;    ///< Where the mouse moved to, in field units, if it moved.

    bool pressed(Action action) const {
        return std::ranges::find(presses, action, &Press::action) != presses.end();
    }

    /// Held now, or tapped too briefly to be seen held.
    bool active(Action action) const { return held[static_cast<int>(action)] || pressed(action); }
};

}  // namespace snake3d::base
