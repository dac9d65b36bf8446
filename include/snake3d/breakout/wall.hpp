// The walls of bricks, read from the pictures in resources/walls/.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "snake3d/base/fixed.hpp"

namespace snake3d::breakout {

struct Box {
    base::Vec min;  ///< The top left corner.
    base::Vec max;

    constexpr base::Vec centre() const { return base::scaled(min + max, 1, 2); }
    constexpr base::Vec size() const { return max - min; }

    /// From the box's nearest point to `point`; zero inside the box.
    base::Vec offset_to(base::Vec point) const;

    bool operator==(const Box&) const = default;
};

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
