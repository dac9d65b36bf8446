// Starting places in a world, where its file gives none or too few.
#pragma once

#include <optional>
#include <vector>

#include "snake3d/snake/rules/board/board.hpp"

namespace snake3d::snake {

/// The tail of a snake of two, unless no step from behind leads to just that head.
std::optional<Pose> tail_behind(const Board& board, Pose head);

/// A start on the largest connected surface, on open ground with a clear run ahead.
std::optional<Start> best_start(const Board& board);

/// The heads of `count` snakes: the level's own starts and then, in a world, good places far from
/// them. Fewer if there is no room. Replays depend on the choice, so it must never change.
std::vector<Pose> starting_heads(const Board& board, int count);

}  // namespace snake3d::snake
