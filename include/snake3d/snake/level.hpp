// What stands on a flat board: walls, portals and starting places.
#pragma once

#include <string>
#include <vector>

#include "snake3d/core/input.hpp"
#include "snake3d/snake/heading.hpp"

namespace snake3d::snake {

inline constexpr int max_side = 128;

/// A snake's head. The rest of it lies straight behind.
struct Start {
    core::Point head;
    Heading heading{};

    bool operator==(const Start&) const = default;
};

/// One entrance; a two-way pair is two of these. No snake ever lies on an entrance.
struct Portal {
    core::Point corner;  ///< The top-left cell of the entrance.
    /// Two-way: the twin's top-left cell; a snake leaves by its far side, in the same lane.
    /// One-way: the floor cell on which the snake appears.
    core::Point exit;
    int span = 1;  ///< Cells along a side.
    bool two_way = true;
    int label = 1;  ///< From 1; twins share it.

    bool operator==(const Portal&) const = default;
};

struct Level {
    std::string title;
    core::Size size;
    std::vector<core::Point> walls;  ///< In reading order.
    std::vector<Start> starts;
    std::vector<Portal> portals;

    bool operator==(const Level&) const = default;
};

}  // namespace snake3d::snake
