// The autopilot: a position goes in, a turn comes out.
#pragma once

#include <vector>

#include "snake3d/snake/position.hpp"

namespace snake3d::autopilot {

/// Steers one snake. It may be handed any position at any time.
class Pilot {
public:
    /// Call once before each step.
    snake::Turn choose(const snake::Position& position, int snake);

    /// The cells ahead up to the food, from the one that the last choice leads to; 400 at most.
    std::vector<snake::Cell> planned_path() const { return path_; }

private:
    std::vector<snake::Cell> path_;
};

}  // namespace snake3d::autopilot
