// The cycle that a snake can follow to the end of the game: the autopilot's guarantee.
#pragma once

#include <optional>
#include <vector>

#include "snake3d/snake/ai/cycle_cover.hpp"

namespace snake3d::ai {

enum class Shortcuts : bool { never, when_safe };

/// Every playable cell in a cyclic order, each next to the one before. There may be one spare
/// cell, which shares its place with a twin: either will do between their two neighbours.
class HamiltonianCycle {
public:
    /// Checks the cover, link by link. Nothing, unless it is such a cycle and contains its body.
    static std::optional<HamiltonianCycle> of(const CycleCover& cover);

    /// Whether the body lies in the order of the cycle, within one lap.
    bool carries(const Graph& graph, const snake::Snake& snake) const;

    /// Whether a body that it carries skips no cell.
    bool carries_snugly(const snake::Snake& snake) const;

    /// The cycle as a cover. It must carry the body snugly.
    CycleCover cover(const Graph& graph, const snake::Snake& snake) const;

    /// A safe way for a body that it carries, of two laps at most. It carries the body throughout.
    std::vector<Cell> path_to(Cell food, const Graph& graph, const snake::Snake& snake,
                              Shortcuts shortcuts) const;

private:
    HamiltonianCycle() = default;

    int size() const { return static_cast<int>(order_.size()); }
    int distance(Cell from, Cell to) const;
    Cell successor(Cell cell) const;
    Cell furthest_neighbour(const Graph& graph, Cell head, Cell food, int to_tail) const;
    bool find_twin(const Graph& graph);

    std::vector<Cell> order_;
    std::vector<int> places_;  // For each cell, its index in the order.
    std::optional<Cell> spare_;
};

/// A cycle that contains the body, built from nothing, if one can be found.
std::optional<HamiltonianCycle> find_cycle(const Graph& graph, const snake::Snake& snake);

}  // namespace snake3d::ai
