// What lies near a cell, on any board.
#pragma once

#include <array>
#include <vector>

#include "snake3d/snake/rules/board/board.hpp"

namespace snake3d::snake {

/// The cells to which one step leads, with any heading, and from which one leads back. A one-way
/// portal joins no neighbours.
class Neighbours {
public:
    /// From one face of a cell.
    Neighbours(const Board& board, Cell cell, int face) { add(board, cell, face); }
    /// From any. In a corner of a world, the faces may lead to different cells.
    Neighbours(const Board& board, Cell cell);

    const Cell* begin() const { return cells_.data(); }
    const Cell* end() const { return cells_.data() + size_; }

private:
    void add(const Board& board, Cell cell, int face);

    std::array<Cell, faces.size() * all_headings.size()> cells_{};
    int size_ = 0;
};

/// Whether `holds` is true of the neighbours from each face that a head can lie on in that cell.
template <class Predicate>
bool on_every_face(const Board& board, Cell cell, Predicate holds) {
    for (int face = 0; face < std::ssize(faces); ++face) {
        if (board.has_ground(cell, face) && !holds(Neighbours(board, cell, face))) return false;
    }
    return true;
}

/// Whether a head can go from each of two neighbours to the other, whichever face it lies on.
bool are_joined(const Board& board, Cell a, Cell b);

/// Every cell to which one step can lead from that one, some of them more than once.
std::vector<Cell> exits_of(const Board& board, Cell cell);

/// The cells that a head could reach in that many steps with nothing in its way, nearest first.
std::vector<Cell> cells_within(const Board& board, Cell centre, int steps);

/// Along the axes, through walls and blocks, and round the edges of a board that wraps.
int manhattan_distance(const Board& board, Cell a, Cell b);

}  // namespace snake3d::snake
