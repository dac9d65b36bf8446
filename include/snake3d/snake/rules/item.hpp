// What can lie on a cell, and what can happen in a step.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "snake3d/snake/rules/board/board.hpp"

namespace snake3d::snake {

enum class ItemKind : std::uint8_t { food, bonus, key, toadstool, gem, burrow };

inline constexpr std::array<std::string_view, 6> item_names{"food",      "bonus", "key",
                                                            "toadstool", "gem",   "burrow"};

struct Item {
    static constexpr int top_bonus = 5;

    ItemKind kind{};
    Cell cell = 0;
    int lifetime = 0;  ///< In steps; 0 if it stays until it is taken.
    int steps_left = lifetime;
    /// Shared by the two foods of a pair and by their key: the lowest number not in use, from 0.
    int group = 0;
    bool paired = false;  ///< Food that brings the head out at the other food of its group.
    bool locked = false;  ///< Food in a cage, which is solid; or a shut burrow, which is not.

    /// The points for eating it now.
    int worth() const {
        return kind == ItemKind::bonus ? (top_bonus * steps_left + lifetime - 1) / lifetime : 1;
    }
    /// Whether going to it now does a snake good.
    bool is_wanted() const { return !locked && kind != ItemKind::toadstool; }

    bool operator==(const Item&) const = default;
};

/// Sound and effects are made from these, so neither compares one state with the next.
struct Event {
    enum class Kind : std::uint8_t {
        ate,  ///< Food or a bonus.
        crashed,
        won,
        took,      ///< A key or the gem.
        poisoned,  ///< The snake ate a toadstool.
        unlocked,  ///< A cage or the burrow opened.
        burrowed,  ///< The snake went into the burrow.
        jumped,    ///< The head went into paired food at `from`, and came out of `item`.
        swapped,   ///< The head, which was at `from`, changed places with the tail.
        bumped,    ///< A peaceful snake began to wait at a wall.
        hopped,    ///< Food ran away from `from`.
        appeared,  ///< A new item.
        withered,  ///< A toadstool made way for a new one.
        raised,    ///< A wall rose at `from`.
    };

    Kind kind{};
    int snake = 0;
    Item item;  ///< The one that it concerns.
    Cell from = 0;
    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace snake3d::snake
