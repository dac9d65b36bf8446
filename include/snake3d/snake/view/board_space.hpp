// Where a board's cells lie in the scene. A cell is one unit across; the board is centred.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "snake3d/scene/transform.hpp"
#include "snake3d/snake/rules/board.hpp"

namespace snake3d::snake {

using scene::Transform;

/// The centre of a cell, facing that way.
Transform transform_of(const Board& board, Pose pose);

/// The centre of a block of cells on a flat board.
glm::vec3 centre_of(base::Size board, base::Point corner, base::Size span);

}  // namespace snake3d::snake
