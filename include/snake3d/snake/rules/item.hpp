// What can lie on a free cell, and what can happen in a step.
#pragma once

#include <cstdint>
#include <vector>

#include "snake3d/snake/rules/board.hpp"

namespace snake3d::snake {

enum class ItemKind : std::uint8_t { food, bonus };

struct Item {
    static constexpr int top_bonus = 5;

    ItemKind kind{};
    Cell cell = 0;
    int lifetime = 0;  ///< In steps; 0 if it stays until it is taken.
    int steps_left = lifetime;

    /// The points for taking it now.
    int worth() const {
        return kind == ItemKind::bonus ? (top_bonus * steps_left + lifetime - 1) / lifetime : 1;
    }
    bool operator==(const Item&) const = default;
};

/// Sound and effects are made from these, so neither compares one state with the next.
struct Event {
    enum class Kind : std::uint8_t { ate, crashed, won };

    Kind kind{};
    int snake = 0;
    Item item;  ///< What was eaten.
    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace snake3d::snake
