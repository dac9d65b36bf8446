// Motion in integers, so that it is the same on every machine. y grows downward.
#pragma once

#include <cstdint>

#include "snake3d/base/geometry.hpp"

namespace snake3d::base {

/// A length in 256ths of a field unit.
using Fixed = int;
inline constexpr Fixed unit = 256;

/// The nearest whole number of field units.
constexpr int to_units(Fixed length) {
    return (length + (length < 0 ? -unit : unit) / 2) / unit;
}

struct Vec {
    Fixed x = 0;
    Fixed y = 0;

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Vec&) const = default;
};

constexpr Vec from_units(int x, int y) {
    return {x * unit, y * unit};
}

constexpr Point to_units(Vec v) {
    return {to_units(v.x), to_units(v.y)};
}

constexpr Vec scaled(Vec v, std::int64_t numerator, std::int64_t denominator) {
    return {static_cast<Fixed>(v.x * numerator / denominator),
            static_cast<Fixed>(v.y * numerator / denominator)};
}

constexpr std::int64_t dot(Vec a, Vec b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

constexpr std::int64_t length_squared(Vec v) {
    return dot(v, v);
}

constexpr bool shorter_than(Vec v, Fixed length) {
    return length_squared(v) < std::int64_t{length} * length;
}

/// The vector of that length at that many degrees, anticlockwise from the right as seen on screen.
Vec polar(int degrees, Fixed length);

/// The direction of `v` to the nearest degree, from -180 to 180: the inverse of `polar`.
int degrees_of(Vec v);

/// Something that moves.
struct Body {
    Vec at;
    Vec velocity;     ///< For each tick.
    Vec before = at;  ///< Where it was a tick ago, for drawing between ticks.

    constexpr void move_to(Vec place) {
        before = at;
        at = place;
    }
    constexpr void move() { move_to(at + velocity); }
    bool operator==(const Body&) const = default;
};

/// Whether two bodies came within `reach` at any moment of their last move, however fast it was.
bool met(const Body& a, const Body& b, Fixed reach);

}  // namespace snake3d::base
