// Where a board's cells lie in the scene. A cell is one unit across; the board is centred.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "snake3d/scene/frame/transform.hpp"
#include "snake3d/snake/rules/board/board.hpp"

namespace snake3d::snake {

using scene::Transform;

inline glm::vec3 vector_of(Int3 v) {
    return {v.x, v.y, v.z};
}

/// The middle of the ground that a pose lies on, facing its way.
Transform transform_of(const Board& board, Pose pose);

/// The same for the ground on which an item in that cell rests.
Transform ground_under(const Board& board, Cell cell);

/// Where a wall stands that blocks the step from `pose`.
Transform transform_beyond(const Board& board, Pose pose);

/// The middle of a cell's cube.
glm::vec3 centre_of(const Board& board, Cell cell);

/// Clockwise.
constexpr float quarters_of(Turn turn) {
    return turn == Turn::left ? -1.0F : static_cast<float>(turn);
}

}  // namespace snake3d::snake
