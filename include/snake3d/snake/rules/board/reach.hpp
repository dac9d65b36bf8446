// Where on a board snakes can get to.
#pragma once

#include <vector>

#include "snake3d/snake/rules/board/board.hpp"

namespace snake3d::snake {

/// A breadth-first search over the ground that snakes can lie on. It visits no ground twice.
class Flood {
public:
    explicit Flood(const Board& board) : board_(board), seen_(board.pose_count()) {}

    /// A pose on each new piece of ground that `origins` lead to, nearest first.
    std::vector<Pose> spread(const std::vector<Pose>& origins);

private:
    const Board& board_;
    std::vector<bool> seen_;
};

/// For each cell, whether a snake can get there from one of `origins`, dead ends included.
std::vector<bool> reachable_cells(const Board& board, const std::vector<Pose>& origins);

/// For each cell, whether food may be served there when the snakes' heads start at `heads`: where a
/// snake can get to and out again. In a world it is the first snake. A flat level that has no room
/// to go round in keeps its dead ends.
std::vector<bool> cells_in_play(const Board& board, const std::vector<Pose>& heads);

}  // namespace snake3d::snake
