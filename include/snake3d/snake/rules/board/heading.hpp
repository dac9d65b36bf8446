// Directions on a board, and turns between them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "snake3d/base/geometry.hpp"

namespace snake3d::snake {

/// Clockwise. `up` is away from the player, toward smaller y.
enum class Heading : std::uint8_t { up, right, down, left };

/// The value is the number of clockwise quarter turns. No turn reverses a snake.
enum class Turn : std::uint8_t { none = 0, right = 1, left = 3 };

inline constexpr std::array all_headings{Heading::up, Heading::right, Heading::down, Heading::left};
inline constexpr std::array all_turns{Turn::none, Turn::left, Turn::right};

constexpr Heading rotated(Heading heading, int clockwise_quarters) {
    return static_cast<Heading>((static_cast<int>(heading) + clockwise_quarters) & 3);
}

constexpr Heading turned(Heading heading, Turn turn) {
    return rotated(heading, static_cast<int>(turn));
}

constexpr Heading opposite(Heading heading) {
    return rotated(heading, 2);
}

/// The turn that leads from one heading to the other, unless they are opposite.
constexpr std::optional<Turn> turn_between(Heading from, Heading to) {
    if (to == opposite(from)) return std::nullopt;
    return static_cast<Turn>(rotated(to, -static_cast<int>(from)));
}

/// One cell's travel that way.
constexpr base::Point offset(Heading heading) {
    constexpr std::array<base::Point, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return offsets[static_cast<int>(heading)];
}

}  // namespace snake3d::snake
