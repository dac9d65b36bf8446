#include "snake3d/snake/ai/graph.hpp"

#include "snake3d/snake/rules/board/nearby.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;

/// A cell's sides are the headings on its usual ground. This is the one that leads back to `from`
/// for a head that has arrived in that pose.
std::optional<Edge> way_back(const Board& board, Pose arrived, Cell from) {
    const std::uint8_t ground = board.ground_of(arrived.cell);
    for (const Heading heading : all_headings) {
        if (arrived.face == ground && heading != opposite(arrived.heading)) continue;
        const auto to = board.next({arrived.cell, heading, ground});
        if (to && to->cell == from) return Edge{arrived.cell, static_cast<Side>(heading)};
    }
    return std::nullopt;
}

}  // namespace

Graph::Graph(const State& state)
    : far_ends_(state.board->cell_count() + 1), dark_(far_ends_.size()) {
    const Board& board = *state.board;
    for (auto& ends : far_ends_) ends.fill({static_cast<std::uint16_t>(wall())});
    const auto connect = [&](Edge from, Edge to) {
        far_ends_[from.cell][from.side] = {static_cast<std::uint16_t>(to.cell),
                                           static_cast<std::uint16_t>(to.side)};
    };

    for (Cell cell = 0; cell < board.cell_count(); ++cell) {
        if (!state.cells.is_playable(cell)) continue;
        playable_.push_back(cell);
        dark_[cell] = dot(board.place_of(cell), {1, 1, 1}) % 2 == 0;
        for (const Heading heading : all_headings) {
            const auto to = board.next({cell, heading, board.ground_of(cell)});
            if (!to || to->cell <= cell || !state.cells.is_playable(to->cell) ||
                edge_between(cell, to->cell)) {
                continue;
            }
            const Edge out{cell, static_cast<Side>(heading)};
            const auto back = way_back(board, *to, cell);
            if (!back || across(*back) != wall() || !are_joined(board, cell, to->cell)) continue;
            connect(out, *back);
            connect(*back, out);
        }
    }
}

std::optional<Edge> Graph::edge_between(Cell from, Cell to) const {
    for (Side side = 0; side < side_count; ++side) {
        if (across({from, side}) == to) return Edge{from, side};
    }
    return std::nullopt;
}

}  // namespace snake3d::ai
