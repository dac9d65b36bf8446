// Ground as a grid of columns, with cliffs and hanging rocks wherever it ends.
#pragma once

#include <cstdint>
#include <vector>

#include "snake3d/scene/scenery/island.hpp"
#include "snake3d/scene/scenery/land.hpp"

namespace snake3d::scene {

enum class Cover : std::uint8_t { none, ground, turf, water };

struct Column {
    Cover cover{};
    int level = 0;  ///< In steps above the board.

    float height() const { return level * 0.3F; }
};

struct Terrain {
    /// Cells from `first`, the same distance outside each side of a board.
    Terrain(glm::ivec2 board, int margin)
        : first(-margin), size(board + 2 * margin), columns(size.x * size.y) {}

    glm::ivec2 cell_of(int index) const {
        return first + glm::ivec2{index % size.x, index / size.x};
    }
    Column& operator[](glm::ivec2 cell) {
        return columns[(cell.y - first.y) * size.x + cell.x - first.x];
    }

    /// Beyond the grid there is nothing.
    Column at(glm::ivec2 cell) const;

    glm::ivec2 first;
    glm::ivec2 size;
    std::vector<Column> columns;
};

/// Cell (0, 0) starts at the geometry's origin.
void add_terrain(Geometry& geometry, const Land& land, const Terrain& terrain);

/// Builds each wall as masonry or a tree, or floods its cell. Round the board goes a rim, or arrows
/// wherever the edge leads round to the other side.
void add_walls(Geometry& geometry, Terrain& terrain, const Land& land, const Clearing& clearing);

}  // namespace snake3d::scene
