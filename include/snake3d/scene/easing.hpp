// The timing of effects. Each curve maps 0 to 0 and 1 to 1, and holds still outside them.
#pragma once

#include <algorithm>

#include "snake3d/base/game.hpp"

namespace snake3d::scene {

inline double seconds_at(int tick) {
    return static_cast<double>(tick) / base::ticks_per_second;
}

inline float clamp01(float t) {
    return std::clamp(t, 0.0F, 1.0F);
}

/// Starts at full speed, so it shows at once.
inline float ease_out(float t) {
    return 1 - (1 - clamp01(t)) * (1 - clamp01(t));
}

inline float ease_in_out(float t) {
    return clamp01(t) * clamp01(t) * (3 - 2 * clamp01(t));
}

}  // namespace snake3d::scene
