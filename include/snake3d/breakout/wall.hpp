// The walls of bricks, read from the pictures in resources/walls/.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "snake3d/core/fixed.hpp"

namespace snake3d::breakout {

struct Box {
    core::Vec min;  ///< The top left corner.
    core::Vec max;

    constexpr core::Vec centre() const { return core::scaled(min + max, 1, 2); }
    constexpr core::Vec size() const { return max - min; }

    /// From the box's nearest point to `point`; zero inside the box.
    core::Vec offset_to(core::Vec point) const;

    bool operator==(const Box&) const = default;
};

inline constexpr int max_toughness = 3;

struct Brick {
    Box box;
    int row = 0;        ///< From 0 at the top.
    int toughness = 1;  ///< The hits that it takes when new.
    int hits_left = toughness;
    std::optional<int> hit_at;  ///< The tick of the last hit.

    bool operator==(const Brick&) const = default;
};

struct Wall {
    std::string title;
    std::vector<Brick> bricks;
};

/// In playing order. A wall's file is its title, then a line for each row, with a brick's
/// toughness or a dot in each place. More places in a row make narrower bricks.
const std::vector<Wall>& walls();

}  // namespace snake3d::breakout
