// The twists: rules that can be added to any round, in any combination. See docs/twists.md.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake3d::snake {

enum class Twist : std::uint8_t { feast, walls, portals, twin, runaway, keys, poison, peaceful };

inline constexpr auto twist_names = std::to_array<std::string_view>(
    {"feast", "walls", "portals", "twin", "runaway", "keys", "poison", "peaceful"});

/// How a twist is put to the player.
struct TwistWords {
    std::string_view title;
    std::string_view explanation;
};

inline constexpr std::array<TwistWords, twist_names.size()> twist_words{{
    {"Feast", "Five foods at once."},
    {"Walls", "Every second meal raises a wall."},
    {"Portals", "Eat one of a pair, and come out at the other."},
    {"Twin", "Each meal swaps your head and tail."},
    {"Runaway", "Food hops away from you. Corner it!"},
    {"Keys", "Pick up the key to open the cage."},
    {"Poison", "A toadstool costs three points and three cells."},
    {"Peaceful", "Crawl over yourself and wait at walls."},
}};

/// A set of twists.
struct Twists {
    unsigned bits = 0;

    constexpr bool has(Twist twist) const { return (bits >> static_cast<int>(twist) & 1U) != 0; }
    constexpr Twists with(Twist twist) const { return {bits | 1U << static_cast<int>(twist)}; }
    constexpr bool empty() const { return bits == 0; }
    bool operator==(const Twists&) const = default;
};

}  // namespace snake3d::snake
