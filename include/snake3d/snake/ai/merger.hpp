// Joins the loops of a cover into one.
#pragma once

#include <vector>

#include "snake3d/snake/ai/cycle_cover.hpp"
#include "snake3d/snake/ai/marks.hpp"

namespace snake3d::ai {

/// Where two loops run along opposite sides of a 2x2 square, swapping those two links for the
/// square's other two makes them one loop:
///
///     --a---b--      --a   b--
///                      |   |
///     --d---c--      --d   c--
class Merger {
public:
    explicit Merger(const Graph& graph) : joined_(graph) {}

    /// Whether the body's loop could take in all others. Every cell but the spare needs two links.
    bool merge_loops(CycleCover& cover);

    /// Elementary steps so far.
    int work() const { return work_; }

private:
    void take_in(const CycleCover& cover, Edge first, Cell last);
    void join_across(CycleCover& cover, Edge near);

    Marks joined_;
    std::vector<Cell> queue_;  // Cells of the body's loop, whose squares are to be tried.
    int missing_ = 0;
    int work_ = 0;
};

}  // namespace snake3d::ai
