// The scenery of a flat board: an island in the sky, with the board as a clearing on it.
#pragma once

#include <cstdint>
#include <vector>

#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/scene/scenery/scenery.hpp"

namespace snake3d::scene {

enum class Edge : std::uint8_t {
    rim,
    wrapping,
    gutter,  ///< A rim on three sides, and a sheer drop in front.
};

/// A board whose top is at height 0, centred on the origin.
struct Clearing {
    glm::ivec2 size{1};
    Edge edge{};
    std::vector<glm::ivec2> walls;
    std::vector<glm::ivec2> holes;  ///< Cells that no snake leaves by the edge, such as portals.

    glm::vec3 corner() const { return glm::vec3{size.x, 0, size.y} / -2.0F; }
    bool operator==(const Clearing&) const = default;
};

/// `fixtures` are whatever else stands on the board.
Scenery build_island(const Land& land, const Clearing& clearing, Geometry fixtures = {});

}  // namespace snake3d::scene
