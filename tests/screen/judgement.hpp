// The turn that the scripted player chooses, from what is on screen.
#pragma once

#include <vector>

#include "snake3d/snake/view/camera/sight.hpp"

namespace snake3d::test {

/// Where the player believes that its head is by now.
struct Reckoning {
    snake::Pose pose;
    snake::Heading bearing{};
    std::vector<snake::Cell> trail;  ///< The cells that it has left since it last saw the screen.
};

/// Toward the nearest thing in sight that it wants, else the way of a pointer, but not into a
/// pocket that it can see is too small.
snake::Turn choose_turn(const snake::State& seen, const snake::Sight& sight, const Reckoning& head,
                        bool fetches_gem);

/// The move from a cell to the next, or straight ahead at a wall or a portal.
glm::vec3 step_from(const snake::Board& board, snake::Pose leaving);

}  // namespace snake3d::test
