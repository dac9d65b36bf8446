// The twists: rules that can be added to any round, in any combination. See docs/twists.md.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "snake3d/base/translation.hpp"

namespace snake3d::snake {

enum class Twist : std::uint8_t { feast, walls, portals, twin, runaway, keys, poison, peaceful };

inline constexpr auto twist_names = std::to_array<std::string_view>(
    {"feast", "walls", "portals", "twin", "runaway", "keys", "poison", "peaceful"});

/// How a twist is put to the player.
struct TwistWords {
    Message name;  ///< In a list.
    Message title;
    Message explanation;
};

inline constexpr std::array<TwistWords, twist_names.size()> twist_words{{
    {N_("feast"), N_("Feast"), N_("Five foods at once.")},
    {N_("walls"), N_("Walls"), N_("Every second meal raises a wall.")},
    {N_("portals"), N_("Portals"), N_("Eat one of a pair, and come out at the other.")},
    {N_("twin"), N_("Twin"), N_("Each meal swaps your head and tail.")},
    {N_("runaway"), N_("Runaway"), N_("Food hops away from you. Corner it!")},
    {N_("keys"), N_("Keys"), N_("Pick up the key to open the cage.")},
    {N_("poison"), N_("Poison"), N_("A toadstool costs three points and three cells.")},
    {N_("peaceful"), N_("Peaceful"), N_("Crawl over yourself and wait at walls.")},
}};

/// A set of twists.
struct Twists {
    unsigned bits = 0;

    constexpr bool has(Twist twist) const { return (bits >> static_cast<int>(twist) & 1U) != 0; }
    constexpr Twists with(Twist twist) const { return {bits | 1U << static_cast<int>(twist)}; }
    /// Their numbers, which index the tables above.
    std::vector<int> list() const {
        std::vector<int> all;
        for (int i = 0; bits >> i != 0; ++i) {
            if (has(static_cast<Twist>(i))) all.push_back(i);
        }
        return all;
    }
    constexpr bool empty() const { return bits == 0; }
    bool operator==(const Twists&) const = default;
};

}  // namespace snake3d::snake
