// Where a board's cells lie in the scene. A cell is one unit across; the board is centred.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "snake3d/snake/board.hpp"

namespace snake3d::view {

/// A point on the ground, and a way to stand there.
struct Footing {
    glm::vec3 at{0};
    glm::quat facing{1, 0, 0, 0};

    glm::vec3 forward() const { return facing * glm::vec3{0, 0, -1}; }
    glm::vec3 up() const { return facing * glm::vec3{0, 1, 0}; }
};

/// The centre of a cell, facing that way.
Footing footing_of(const snake::Board& board, snake::Pose pose);

/// The centre of a block of cells on a flat board.
glm::vec3 centre_of(core::Size board, core::Point corner, core::Size span);

glm::quat facing_of(glm::vec3 forward, glm::vec3 up);

/// A turn about the vertical, in clockwise quarters.
glm::quat clockwise(float quarters);

}  // namespace snake3d::view
