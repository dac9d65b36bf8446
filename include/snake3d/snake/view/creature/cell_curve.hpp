// The line that a snake's spine takes through one cell, on any board.
#pragma once

#include "snake3d/snake/rules/state.hpp"
#include "snake3d/snake/view/board/board_space.hpp"

namespace snake3d::snake {

/// How far the spine runs above the ground: half the body's height.
inline constexpr float spine_height = 0.28F;

/// Whether the body runs on from one segment to the other, with no wrap or portal between.
bool are_joined(const Board& board, const Segment& behind, const Segment& ahead);

/// The segment that a head would make by stepping on from `from`, unless a wall is there.
std::optional<Segment> segment_after(const Board& board, const Segment& from);

/// Two cubic curves, which meet in the middle of the cell. Each half depends on only one neighbour,
/// and neighbours share the place and facing at which they meet, so a body has no gap or kink.
struct CellCurve {
    Segment segment;
    std::optional<Segment> behind;
    std::optional<Segment> ahead;

    /// `t` runs from 0, where the cell is entered, to 1. Beyond those the line goes straight on.
    Transform at(const Board& board, float t) const;
};

}  // namespace snake3d::snake
