#include "snake3d/snake/ai/graph.hpp"

namespace snake3d::ai {

using namespace snake;

Graph::Graph(const State& state)
    : far_ends_(state.board->cell_count() + 1), dark_(far_ends_.size()) {
    const Board& board = *state.board;
    for (auto& ends : far_ends_) ends.fill({static_cast<std::uint16_t>(wall())});
    const auto connect = [&](Edge from, Edge to) {
        far_ends_[from.cell][from.side] = {static_cast<std::uint16_t>(to.cell),
                                           static_cast<std::uint16_t>(to.side)};
    };

    for (Cell cell = 0; cell < board.cell_count(); ++cell) {
        if (!state.cells.is_free(cell) && !state.cells.owner(cell)) continue;
        playable_.push_back(cell);
        dark_[cell] = (board.spot_of(cell).x + board.spot_of(cell).y) % 2 == 0;
        for (const Heading heading : all_headings) {
            const auto to = board.next({cell, heading});
            if (!to || to->cell <= cell || edge_between(cell, to->cell)) continue;
            if (board.next({to->cell, opposite(to->heading)}) != Pose{cell, opposite(heading)}) {
                continue;
            }
            const Edge out{cell, static_cast<Side>(heading)};
            const Edge back{to->cell, static_cast<Side>(opposite(to->heading))};
            connect(out, back);
            connect(back, out);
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
