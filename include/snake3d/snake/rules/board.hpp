// The board as a graph. Walls, wrapping, portals and the cube are ways to fill one table.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "snake3d/snake/rules/heading.hpp"
#include "snake3d/snake/rules/level.hpp"

namespace snake3d::snake {

/// A cell's index: row by row, face by face.
using Cell = int;

struct Pose {
    Cell cell = 0;
    Heading heading{};
    std::uint8_t face =
        0;  ///< Of the ground, as an index into `faces`. Headings are relative to it.

    bool operator==(const Pose&) const = default;
};

constexpr Pose turned(Pose pose, Turn turn) {
    return {pose.cell, turned(pose.heading, turn), pose.face};
}

constexpr Pose opposite(Pose pose) {
    return {pose.cell, opposite(pose.heading), pose.face};
}

/// A cell's coordinates. Flat boards have only face 0.
struct Spot {
    int x = 0;
    int y = 0;
    int face = 0;

    bool operator==(const Spot&) const = default;
};

enum class Shape : std::uint8_t { walled, wrapping, cube };

class Board {
public:
    /// For the cube, `level.size` is one face.
    Board(Shape shape, Level level);

    /// Where one step leads, or nothing at a wall. Only the cube's edges change the heading.
    std::optional<Pose> next(Pose from) const {
        const Pose to = links_[link_index(from)];
        return to.cell == no_cell ? std::nullopt : std::optional(to);
    }

    Shape shape() const { return shape_; }
    const Level& level() const { return level_; }
    int width() const { return level_.size.width; }
    int height() const { return level_.size.height; }
    int cell_count() const { return static_cast<int>(links_.size() / 4); }

    /// About how many steps it takes to get from one end of the board to the other.
    int span() const { return (width() + height()) * (shape_ == Shape::cube ? 2 : 1); }

    Cell cell_at(Spot spot) const { return (spot.face * height() + spot.y) * width() + spot.x; }
    Spot spot_of(Cell cell) const {
        return {cell % width(), cell / width() % height(), cell / (width() * height())};
    }

    /// For each cell, whether a snake can get there from one of `origins`.
    std::vector<bool> reachable_from(std::vector<Cell> origins) const;

private:
    static constexpr Cell no_cell = -1;
    static int link_index(Pose pose) { return pose.cell * 4 + static_cast<int>(pose.heading); }

    void link_flat();
    void link_cube();

    Shape shape_;
    Level level_;
    std::vector<Pose> links_;
};

}  // namespace snake3d::snake
