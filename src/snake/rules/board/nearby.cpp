#include "snake3d/snake/rules/board/nearby.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace snake3d::snake {

Neighbours::Neighbours(const Board& board, Cell cell) {
    for (int face = 0; face < std::ssize(faces); ++face) {
        if (board.has_ground(cell, face)) add(board, cell, face);
    }
}

void Neighbours::add(const Board& board, Cell cell, int face) {
    for (const Heading heading : all_headings) {
        const auto to = board.next({cell, heading, static_cast<std::uint8_t>(face)});
        if (!to || to->cell == cell || std::ranges::find(*this, to->cell) != end()) continue;
        const auto back = board.next(opposite(*to));
        if (back && back->cell == cell) cells_[size_++] = to->cell;
    }
}

bool are_joined(const Board& board, Cell a, Cell b) {
    const auto leads = [&](Cell from, Cell to) {
        return on_every_face(board, from, [&](const Neighbours& cells) {
            return std::ranges::find(cells, to) != cells.end();
        });
    };
    return board.solid() == nullptr || (leads(a, b) && leads(b, a));
}

std::vector<Cell> exits_of(const Board& board, Cell cell) {
    std::vector<Cell> exits;
    exits.reserve(all_headings.size());
    for (int face = 0; face < std::ssize(faces); ++face) {
        if (!board.has_ground(cell, face)) continue;
        for (const Heading heading : all_headings) {
            const auto to = board.next({cell, heading, static_cast<std::uint8_t>(face)});
            if (to) exits.push_back(to->cell);
        }
    }
    return exits;
}

std::vector<Cell> cells_within(const Board& board, Cell centre, int steps) {
    std::vector<Cell> cells{centre};
    for (std::size_t next = 0; steps > 0; --steps) {
        for (const std::size_t ring_end = cells.size(); next < ring_end; ++next) {
            for (const Cell cell : exits_of(board, cells[next])) {
                if (std::ranges::find(cells, cell) == cells.end()) cells.push_back(cell);
            }
        }
    }
    return cells;
}

int manhattan_distance(const Board& board, Cell a, Cell b) {
    const auto [x, y, z] = board.place_of(b) - board.place_of(a);
    const auto along = [&](int difference, int side) {
        const int direct = std::abs(difference);
        return board.shape() == Shape::wrapping ? std::min(direct, side - direct) : direct;
    };
    return along(x, board.width()) + std::abs(y) + along(z, board.height());
}

}  // namespace snake3d::snake
