// The monitors, and what follows from them for the window.
#pragma once

#include <optional>
#include <span>

#include "snake3d/base/geometry.hpp"

struct GLFWmonitor;

namespace snake3d::platform {

struct Monitor {
    base::Point corner;
    base::Size size;
    int refresh_rate = 0;
    GLFWmonitor* handle = nullptr;
};

/// The one that shows `point`, or else the first.
std::optional<Monitor> monitor_at(base::Point point, std::span<const Monitor> monitors);

/// `size`, no wider than the widest monitor and no taller than the tallest.
base::Size cut_to_fit(base::Size size, std::span<const Monitor> monitors);

/// Frames a second, wherever the window is dragged; 0 if no monitor's rate is known.
struct FrameRates {
    /// No monitor can outrun it. With vsync it is one more, so that vsync sets the pace and the cap
    /// is only a safety net.
    int cap = 0;
    int floor = 0;  ///< Vsync alone may hold the game down to this.
};
FrameRates frame_rates(std::span<const Monitor> monitors, bool vsync);

}  // namespace snake3d::platform
