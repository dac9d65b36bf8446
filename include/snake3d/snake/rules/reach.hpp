// Where on a board snakes can get to.
#pragma once

#include <vector>

#include "snake3d/snake/rules/board.hpp"

namespace snake3d::snake {

/// For each cell, whether a snake can get there from one of `origins`, dead ends included.
std::vector<bool> reachable_cells(const Board& board, std::vector<Pose> origins);

/// For each cell, whether food may be served there when the snakes' heads start at `heads`. In a
/// world that is where the first snake can get to and out again. A flat board keeps its dead ends,
/// on which stored replays depend.
std::vector<bool> cells_in_play(const Board& board, const std::vector<Pose>& heads);

}  // namespace snake3d::snake
