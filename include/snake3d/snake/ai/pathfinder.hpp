// What one snake can see ahead on any board, counting the cells that tails will have left.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "snake3d/snake/rules/state.hpp"

namespace snake3d::ai {

/// Where the head will be after each coming step.
using Route = std::vector<snake::Pose>;

inline constexpr int whole_board = std::numeric_limits<int>::max();

/// How a snake would stand at the end of a route.
struct Prospect {
    /// It can get onto its own trail, has all the room it asked for, or has won.
    bool escapes = false;
    int room = 0;  ///< Cells within reach, counted until it escapes.
};

class Pathfinder {
public:
    /// It follows the other heads `wariness` steps ahead. The position must outlive it.
    Pathfinder(const snake::State& state, int snake, int wariness);

    /// Whether another head could be on `cell` by that step.
    bool is_contested(snake::Cell cell, int step) const { return claimed_[cell] <= step; }

    /// A shortest route to the nearest of `goals` whose first step is not contested, round other
    /// food and toadstools; empty if there is none. If it has searched `horizon` cells in vain, the
    /// route leads to the one of them that lies nearest to the first goal.
    Route route_to(const std::vector<snake::Cell>& goals, int horizon = whole_board,
                   std::optional<snake::Cell> avoided = std::nullopt) const;

    /// `route` must not be empty. The search ends once it has found `enough_room`.
    Prospect prospect_after(const Route& route, int enough_room) const;

    /// The cells, up to `enough`, that it can reach by way of `step` before any other head.
    int territory_after(snake::Pose step, int enough) const;

private:
    const snake::State& state_;
    int snake_;
    std::vector<int> opens_;    // For each cell, the first step in which a head may enter it.
    std::vector<int> claimed_;  // And the first in which another head could.
};

}  // namespace snake3d::ai
