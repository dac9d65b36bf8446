// The board as a graph. Walls, wrapping, portals and solids are ways to fill one table.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "snake3d/snake/rules/board/crawl.hpp"
#include "snake3d/snake/rules/board/heading.hpp"
#include "snake3d/snake/rules/board/level.hpp"

namespace snake3d::snake {

/// A cell's index. On a flat board they run row by row.
using Cell = int;

struct Pose {
    Cell cell = 0;
    Heading heading{};
    std::uint8_t face = 0;  ///< Of the ground, in `faces`. Headings are relative to it.

    bool operator==(const Pose&) const = default;
};

constexpr Pose turned(Pose pose, Turn turn) {
    return {pose.cell, turned(pose.heading, turn), pose.face};
}

constexpr Pose opposite(Pose pose) {
    return {pose.cell, opposite(pose.heading), pose.face};
}

enum class Shape : std::uint8_t { walled, wrapping, cube, world };

/// The course of one step, for whoever draws it.
struct Bend {
    int pitch_ups = 0;  ///< Quarter turns up onto a block ahead, inside the first cell: 0 to 2.
    Pose leaving;       ///< In that cell, after those.
    Move move{};
};

class Board {
public:
    /// For the cube, `level.size` is one face. For a world, the level has a solid.
    Board(Shape shape, Level level);
    /// A world, or else a maze, whose open edges wrap.
    explicit Board(const Level& level)
        : Board(level.solid ? Shape::world : Shape::wrapping, level) {}

    /// Where one step leads. Nothing at a wall, or if the cell has no ground on that face.
    std::optional<Pose> next(Pose from) const {
        const Pose to = links_[pose_index(from)];
        return to.cell == no_cell ? std::nullopt : std::optional(to);
    }
    Bend bend(Pose from) const;

    Shape shape() const { return shape_; }
    const Level& level() const { return level_; }
    /// Null on a flat board. The cube has one.
    const Solid* solid() const { return level_.solid ? &*level_.solid : nullptr; }
    int width() const { return level_.size.width; }
    int height() const { return level_.size.height; }

    /// With those that hold a wall or a portal, or that no snake can reach.
    int cell_count() const { return static_cast<int>(places_.size()); }

    /// Poses are numbered too, though not every number below the count is one that a head can have.
    int pose_count() const { return static_cast<int>(links_.size()); }
    int pose_index(Pose pose) const {
        return (pose.face * cell_count() + pose.cell) * 4 + static_cast<int>(pose.heading);
    }

    /// About how many steps it takes to get from one end of the board to the other.
    int span() const;

    /// Among the solid's blocks. A flat board's cells have y 0.
    Int3 place_of(Cell cell) const { return places_[cell]; }
    std::optional<Cell> find_cell(Int3 place) const;

    /// The centre of a place, in half cells from the scene's origin. That is the middle of a
    /// solid, or of a flat board's floor.
    Int3 in_scene(Int3 place) const { return place * 2 - origin_; }

    Spot spot_of(Cell cell) const { return to_spot(place_of(cell)); }
    Cell cell_at(Spot spot) const { return find_cell(to_place(spot)).value(); }
    Pose pose_of(const Start& start) const {
        return {cell_at(start.head), start.heading, start.face};
    }

    /// A pose as directions in space, and back. A grip's place must be a cell.
    Grip grip_of(Pose pose) const {
        return {place_of(pose.cell), direction_of(pose.face, pose.heading),
                faces[pose.face].normal};
    }
    Pose pose_of(const Grip& grip) const {
        const std::uint8_t face = face_toward(grip.up);
        return {find_cell(grip.at).value(), heading_toward(face, grip.forward), face};
    }

    /// Whether a head in that cell can lie on that face.
    bool has_ground(Cell cell, int face) const {
        return solid() != nullptr ? solid()->has(place_of(cell) - faces[face].normal) : face == 0;
    }
    /// The face on which an item, a wall or a portal rests: the one below, if there is one.
    std::uint8_t ground_of(Cell cell) const {
        return solid() != nullptr ? solid()->ground_at(place_of(cell)).value() : 0;
    }

private:
    static constexpr Cell no_cell = -1;

    void link_flat();
    void number_cells(const std::vector<Int3>& places);
    void link_world();

    Shape shape_;
    Level level_;
    Int3 origin_;
    std::vector<Int3> places_;
    std::unordered_map<std::int64_t, Cell> cells_;  ///< Of a world, by place.
    std::vector<Pose> links_;
};

/// A cell as the trace gives it: [x,y], on the cube [x,y,face], in a world [column,row,layer].
std::vector<int> coordinates_of(const Board& board, Cell cell);

}  // namespace snake3d::snake
