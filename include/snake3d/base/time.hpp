#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "snake3d/base/game.hpp"

namespace snake3d::base {

/// Whole nanoseconds, so that time adds up the same however it is cut into frames.
using Duration = std::chrono::nanoseconds;

inline constexpr Duration tick_length = std::chrono::milliseconds(tick_ms);

constexpr double seconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

/// Such as "1:07.3".
std::string clock_text(int milliseconds);

/// Of two waits, where nothing means for ever.
constexpr std::optional<Duration> sooner(std::optional<Duration> a, std::optional<Duration> b) {
    return !a || (b && *b < *a) ? b : a;
}

}  // namespace snake3d::base
