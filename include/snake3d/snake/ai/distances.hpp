// How far cells are from the head and from the food, counting cells that the tail will have left.
#pragma once

#include <vector>

#include "snake3d/snake/ai/cycle_cover.hpp"

namespace snake3d::ai {

/// Both measures ignore the snake's own new trail, so they are hopeful.
class Distances {
public:
    static constexpr int unreached = 1 << 20;

    explicit Distances(const Graph& graph);

    /// Takes the body that later measures must get round.
    void set_body(const CycleCover& cover);

    /// The first step in which the head may enter `cell`.
    int opens(Cell cell) const { return opens_[cell]; }

    /// Measures the earliest step on which the head could reach each free cell, if it could wait.
    /// Returns the sum.
    int measure_from_head();

    /// Measures each cell's steps to `goal`, for a head that is to get there on step `deadline`.
    void measure_to(Cell goal, int deadline);

    /// The result of the last measure.
    int operator[](Cell cell) const { return steps_[cell]; }
    const std::vector<int>& all() const { return steps_; }

    int work_per_measure() const { return 3 * graph_.size(); }

private:
    bool touches_reached(Cell cell, int before) const;

    const Graph& graph_;
    std::vector<Cell> body_;  // Tail first.
    std::vector<int> opens_;
    std::vector<int> steps_;
    std::vector<Cell> queue_;
};

}  // namespace snake3d::ai
