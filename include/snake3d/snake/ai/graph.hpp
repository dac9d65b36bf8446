// The part of a board that a cycle can use: its playable cells and its two-way links.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "snake3d/snake/rules/state.hpp"

namespace snake3d::ai {

using snake::Cell;

/// A heading as a plain number, 0 to 3, for use as an index or a bit.
using Side = int;
inline constexpr int side_count = 4;

/// A link between two cells, seen from one of them.
struct Edge {
    Cell cell = 0;
    Side side = 0;

    bool operator==(const Edge&) const = default;
};

class Graph {
public:
    /// Cells are numbered in 16 bits, and larger boards take too long to search for a cycle.
    static constexpr int max_cells = 128 * 128;

    /// The board must have no more cells than that.
    explicit Graph(const snake::State& state);

    /// One cell past the board's own stands for every wall, so searches need no test for one.
    Cell wall() const { return size() - 1; }

    /// Cells, with the wall.
    int size() const { return static_cast<int>(far_ends_.size()); }

    const std::vector<Cell>& playable() const { return playable_; }

    Cell across(Edge edge) const { return far_ends_[edge.cell][edge.side].cell; }

    /// The same link, seen from its other end.
    Edge reversed(Edge edge) const {
        const FarEnd end = far_ends_[edge.cell][edge.side];
        return {end.cell, end.side};
    }

    /// The link that follows after a right turn. Four of these go round a 2x2 square.
    Edge turned_right(Edge edge) const {
        const Edge back = reversed(edge);
        return {back.cell, (back.side + 3) % side_count};
    }

    std::optional<Edge> edge_between(Cell from, Cell to) const;

    /// Whether the cells would have one colour on a chessboard.
    bool same_colour(Cell a, Cell b) const { return dark_[a] == dark_[b]; }

    bool operator==(const Graph&) const = default;

private:
    struct FarEnd {
        std::uint16_t cell = 0;
        std::uint16_t side = 0;

        bool operator==(const FarEnd&) const = default;
    };

    std::vector<std::array<FarEnd, side_count>> far_ends_;
    std::vector<Cell> playable_;
    std::vector<bool> dark_;
};

}  // namespace snake3d::ai
