// The timing of effects. An ease maps 0 to 0 and 1 to 1, and holds still outside them.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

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

/// Runs past 1 and comes back.
inline float overshoot(float t) {
    const float left = 1 - clamp01(t);
    return 1 - left * left * (2.7F * left - 1.7F);
}

/// Up to 1 and down again, as `t` runs from 0 to 1.
inline float pulse(float t) {
    return t > 0 && t < 1 ? std::sin(std::numbers::pi_v<float> * t) : 0;
}

/// Up to nearly 1 at once, and then a dying vibration.
inline float wobble(float t) {
    return t > 0 && t < 1 ? 1.2F * std::sin(4 * std::numbers::pi_v<float> * std::pow(t, 0.8F)) *
                                (1 - t) * (1 - t)
                          : 0;
}

/// Between -1 and 1, for ever.
inline float swing(double seconds, double period) {
    return static_cast<float>(std::sin(2 * std::numbers::pi * seconds / period));
}

}  // namespace snake3d::scene
