// What one snake can see ahead on any board, counting the cells that tails will have left.
#pragma once

#include <vector>

#include "snake3d/snake/position.hpp"

namespace snake3d::autopilot {

/// Where the head will be after each coming step.
using Route = std::vector<snake::Pose>;

/// How a snake would stand at the end of a route.
struct Prospect {
    bool escapes =
        false;     ///< It can get onto its own trail, or has all the room that it asked for.
    int room = 0;  ///< Cells within reach, counted until it escapes.
};

class Lookout {
public:
    /// The position must outlive the lookout.
    Lookout(const snake::Position& position, int snake);

    /// Keeps later searches off the cells that another head could take in the next step.
    void give_way_to_heads();

    /// Whether the head may enter `cell` in the next step.
    bool is_open(snake::Cell cell) const { return opens_[cell] <= 1; }

    /// A shortest route to `goal`; empty if there is none.
    Route route_to(snake::Cell goal) const;

    /// `route` must not be empty. The search ends once it has found `enough_room`.
    Prospect prospect_after(const Route& route, int enough_room) const;

private:
    const snake::Position& position_;
    int snake_;
    std::vector<int> opens_;  // For each cell, the first step in which a head may enter it.
};

}  // namespace snake3d::autopilot
