// What stands on a flat board: walls, portals and starting places.
#pragma once

#include <string>
#include <vector>

#include "snake3d/base/geometry.hpp"
#include "snake3d/snake/rules/heading.hpp"

namespace snake3d::snake {

inline constexpr int max_side = 128;
inline constexpr int max_starts = 64;
inline constexpr int max_portal_label = 10;
inline constexpr int max_title_length = 200;  ///< In characters.

/// A snake's head. The rest of it lies straight behind.
struct Start {
    base::Point head;
    Heading heading{};

    bool operator==(const Start&) const = default;
};

/// One entrance; a two-way pair is two of these. No snake ever lies on an entrance.
struct Portal {
    base::Point corner;  ///< The top-left cell of the entrance.
    /// Two-way: the twin's top-left cell; a snake leaves by its far side, in the same lane.
    /// One-way: the floor cell on which the snake appears.
    base::Point exit;
    int span = 1;  ///< Cells along a side.
    bool two_way = true;
    int label = 1;  ///< From 1; twins share it.

    /// The cells of the entrance, in reading order.
    std::vector<base::Point> cells() const {
        std::vector<base::Point> covered(span * span);
        for (int i = 0; i < span * span; ++i)
            covered[i] = {corner.x + i % span, corner.y + i / span};
        return covered;
    }

    bool operator==(const Portal&) const = default;
};

struct Level {
    std::string title;
    base::Size size;
    std::vector<base::Point> walls;  ///< In reading order.
    std::vector<Start> starts;
    std::vector<Portal> portals;

    std::string land;  ///< Names its scenery and music; empty leaves the choice to the player.
    bool operator==(const Level&) const = default;
};

}  // namespace snake3d::snake
