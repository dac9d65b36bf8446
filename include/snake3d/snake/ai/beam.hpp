// A beam search for ways to the food that end on a cycle.
#pragma once

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

#include "snake3d/snake/ai/distances.hpp"
#include "snake3d/snake/ai/mender.hpp"
#include "snake3d/snake/ai/merger.hpp"
#include "snake3d/snake/ai/planner.hpp"

namespace snake3d::ai {

/// Step by step, it keeps the most promising snake for each cell that the head could be on. Each
/// carries a cover, which shows at once most steps after which no cycle is left.
///
/// Only the body after eating has to lie on a cycle. So the covers run ahead of the real snake:
/// they release at once every cell that the tail must have left by then.
class Beam {
public:
    struct Sweep {
        int arrival = 0;  ///< The food is not to be eaten before this step.
        int work = 0;     ///< The sweep narrows so as to end before `work()` is this.
        /// Merge each cover's loops every few steps, and not just at the food. That is slower and
        /// misses good ways, but is not led astray by ways that can never end on a cycle.
        bool strict = false;
    };

    /// `body` is the snake as it lies now; its loose links are not used.
    Beam(const CycleCover& body, Cell food);

    /// No way reaches the food before this step.
    int soonest() const { return soonest_; }

    /// The length to which a sweep may cut the body before its first step.
    int length_at_start(int arrival) const { return std::max(2, length_ - (arrival - 1)); }

    /// Searches from a set of loops, and keeps the best plan of all sweeps.
    void search(const CycleCover& start, const Sweep& sweep);

    const std::optional<Plan>& best() const { return best_; }

    /// Elementary steps so far.
    int work() const { return work_ + mender_.work() + merger_.work(); }

private:
    static constexpr int no_footprint = -1;

    struct Footprint {
        Cell cell = 0;
        int before = no_footprint;
    };
    struct Node {
        CycleCover cover;
        int footprint = no_footprint;
    };
    struct Move {
        int rank = 0;
        int node = 0;
        Side side = 0;

        /// No two moves tie, so every standard library sorts them alike.
        auto order() const { return std::tuple(rank, node, side); }
    };

    void list_moves();
    void take_best_moves();
    int arrival_via(Cell cell) const;
    int length_on(Cell cell) const;
    bool advance(CycleCover& cover, Side side);
    void consider(Node& fed);

    const Graph& graph_;
    Cell food_;
    int length_;
    int soonest_ = 0;
    std::vector<int> crow_flight_;  // Steps to the food with no body in the way.
    Distances guide_;
    Distances outlook_;
    Mender mender_;
    Merger merger_;
    int work_ = 0;

    Sweep sweep_;
    int step_ = 0;
    int expected_arrival_ = 0;
    int guided_for_ = 0;
    std::vector<Node> nodes_;  // The first `width_` are the beam; the rest is memory to reuse.
    std::vector<Node> children_;
    int width_ = 0;
    std::vector<Move> moves_;
    std::vector<Footprint> footprints_;
    std::vector<int> visits_;
    Marks taken_;

    std::optional<Plan> best_;
    int best_cost_ = 0;
    int best_rank_ = 0;
};

}  // namespace snake3d::ai
