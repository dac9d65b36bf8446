#pragma once

#include "snake3d/base/time.hpp"

namespace snake3d::base {

/// A shake of one gamepad.
struct Rumble {
    int pad = 0;         ///< As in PadState.
    float strength = 0;  ///< From 0 to 1.
    Duration length{};

    bool operator==(const Rumble&) const = default;
};

}  // namespace snake3d::base
