// Gives a cell a missing link by an augmenting path, as in matching.
#pragma once

#include <vector>

#include "snake3d/snake/ai/cycle_cover.hpp"
#include "snake3d/snake/ai/marks.hpp"

namespace snake3d::ai {

/// The short cell links to a neighbour, which drops a loose link, whose other end is now short and
/// does the same. The chain ends at another short cell, or by taking a cell's third link.
class Rewirer {
public:
    explicit Rewirer(const Graph& graph);

    /// `crowded` is the cell with three links, or the wall. A failure leaves the cover as it was.
    bool add_link(CycleCover& cover, Cell needy, Cell crowded);

    /// Elementary steps so far.
    int work() const { return 4 * searched_; }

private:
    struct Exchange {
        Edge added;
        Edge dropped;
    };

    bool apply_chain(CycleCover& cover, Cell needy, Cell last) const;

    Marks seen_;
    std::vector<Exchange> reached_by_;
    std::vector<Cell> queue_;
    int searched_ = 0;
};

}  // namespace snake3d::ai
