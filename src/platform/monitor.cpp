#include "snake3d/platform/monitor.hpp"

#include <algorithm>

namespace snake3d::platform {

std::optional<Monitor> monitor_at(base::Point point, std::span<const Monitor> monitors) {
    for (const Monitor& monitor : monitors) {
        const int x = point.x - monitor.corner.x;
        const int y = point.y - monitor.corner.y;
        if (x >= 0 && x < monitor.size.width && y >= 0 && y < monitor.size.height) return monitor;
    }
    return monitors.empty() ? std::nullopt : std::optional(monitors.front());
}

base::Size cut_to_fit(base::Size size, std::span<const Monitor> monitors) {
    if (monitors.empty()) return size;
    base::Size cut;
    for (const Monitor& monitor : monitors) {
        cut.width = std::max(cut.width, std::min(size.width, monitor.size.width));
        cut.height = std::max(cut.height, std::min(size.height, monitor.size.height));
    }
    return cut;
}

FrameRates frame_rates(std::span<const Monitor> monitors, bool vsync) {
    FrameRates rates;
    for (const Monitor& monitor : monitors) {
        const int rate = monitor.refresh_rate;
        if (rate <= 0) continue;
        rates.cap = std::max(rates.cap, vsync ? rate + 1 : rate);
        if (vsync && (rates.floor == 0 || rate < rates.floor)) rates.floor = rate;
    }
    return rates;
}

}  // namespace snake3d::platform
