// What bounds a flat board and stands on it.
#pragma once

#include "snake3d/scene/scenery/island.hpp"
#include "terrain.hpp"

namespace snake3d::scene {

/// Builds each wall as masonry or a tree, or floods its cell.
void add_walls(Geometry& geometry, Terrain& terrain, const Land& land, const Clearing& clearing);

/// A rim, or arrows wherever the edge leads round to the other side.
void add_edges(Geometry& geometry, const Land& land, const Clearing& clearing);

}  // namespace snake3d::scene
