#include "snake3d/base/fixed.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace snake3d::base {
namespace {

constexpr std::int64_t one = 1 << 30;

/// The sines of 0 to 90 degrees, from their power series: std::sin differs between libraries.
constexpr auto sines = [] {
    constexpr std::int64_t pi = 3'373'259'426;  // Times `one`.
    std::array<std::int64_t, 91> table{};
    for (int degrees = 0; degrees <= 90; ++degrees) {
        const std::int64_t x = pi * degrees / 180;
        std::int64_t term = x;
        for (int n = 2; term != 0; n += 2) {
            table[degrees] += term;
            term = -term * x / one * x / one / (n * (n + 1));
        }
    }
    return table;
}();

Fixed times_sine(Fixed length, int degrees) {
    const int angle = (degrees % 360 + 360) % 360;
    const std::int64_t sine = sines[90 - std::abs(90 - angle % 180)];
    const auto size = static_cast<Fixed>((length * sine + one / 2) / one);
    return angle < 180 ? size : -size;
}

}  // namespace

Vec polar(int degrees, Fixed length) {
    return {times_sine(length, degrees + 90), -times_sine(length, degrees)};
}

int degrees_of(Vec v) {
    // Folded into the first quarter, v reaches furthest along its own direction.
    const auto reach = [v](int degrees) {
        return std::abs(v.x) * sines[90 - degrees] + std::abs(v.y) * sines[degrees];
    };
    int degrees = 0;
    while (degrees < 90 && reach(degrees + 1) > reach(degrees)) ++degrees;
    if (v.x < 0) degrees = 180 - degrees;
    return v.y > 0 ? -degrees : degrees;
}

bool met(const Body& a, const Body& b, Fixed reach) {
    // Seen from b, a moved along one straight line: find that line's nearest point.
    const Vec start = a.before - b.before;
    const Vec path = a.at - b.at - start;
    const std::int64_t whole = std::max<std::int64_t>(length_squared(path), 1);
    const std::int64_t part = std::clamp<std::int64_t>(-dot(start, path), 0, whole);
    return shorter_than(start + scaled(path, part, whole), reach);
}

}  // namespace snake3d::base
