#include "snake3d/snake/ai/mender.hpp"

#include <algorithm>
#include <array>

namespace snake3d::ai {
namespace {

/// Links short neighbours, down the columns first: most cells then need no search.
void link_greedily(CycleCover& cover) {
    for (const auto heading : {snake::Heading::down, snake::Heading::right}) {
        for (const Cell cell : cover.graph().playable()) {
            const Edge edge{cell, static_cast<Side>(heading)};
            if (cover.is_short(cell) && cover.is_short(cover.graph().across(edge)) &&
                !cover.is_linked(edge)) {
                cover.toggle(edge);
            }
        }
    }
}

}  // namespace

bool Mender::complete(CycleCover& cover) {
    link_greedily(cover);
    return std::ranges::all_of(cover.graph().playable(), [&](Cell cell) {
        return fill(cover, cell) ||
               (!cover.has_spare() && cover.is_free(cell) && leave_out(cover, cell));
    });
}

bool Mender::steer(CycleCover& cover, Side side) {
    const Graph& graph = cover.graph();
    const Cell target = graph.across({cover.head(), side});
    const Cell spare = cover.spare();
    if (target != spare && (!cover.has_spare() || cover.is_spare_buried())) {
        return steer_plainly(cover, side);
    }

    before_ = cover;
    if (target != spare && steer_plainly(cover, side)) return true;
    // Only a cell of the spare's colour can take over: the board has one more of those.
    const Cell hub = graph.same_colour(target, spare) ? before_->head() : target;
    for (Side way = 0; way < side_count; ++way) {
        const Cell new_spare = graph.across({hub, way});
        if (new_spare == target || new_spare == spare || !before_->is_free(new_spare)) continue;
        cover = *before_;
        if (steer_sparing(cover, side, new_spare)) return true;
    }
    return false;
}

bool Mender::steer_plainly(CycleCover& cover, Side side) {
    const Edge old_way = cover.ahead();
    if (old_way.side != side) cover.toggle(old_way);
    cover.extend_head(side);
    return old_way.side == side ||
           rewirer_.add_link(cover, cover.graph().across(old_way), cover.head());
}

/// Cuts every loose link that is in the way, then fills the cells that this leaves short.
bool Mender::steer_sparing(CycleCover& cover, Side side, Cell new_spare) {
    const Cell old_head = cover.head();
    cover.extend_head(side);
    std::array<Cell, 7> cut{};  // The old spare, the head, and the ends of five links at most.
    cut.fill(cover.head());
    cut.front() = cover.spare();
    int count = 2;
    for (const Cell cell : {old_head, cover.head(), new_spare}) {
        while (cover.loose_links(cell) != 0) {
            const Edge edge{cell, first_of(cover.loose_links(cell))};
            cut.at(count++) = cover.graph().across(edge);
            cover.toggle(edge);
        }
    }
    cover.set_spare(new_spare);
    return std::ranges::all_of(cut, [&](Cell cell) { return fill(cover, cell); });
}

bool Mender::fill(CycleCover& cover, Cell cell) {
    while (cell != cover.spare() && cover.is_short(cell)) {
        if (!rewirer_.add_link(cover, cell, cover.graph().wall())) return false;
    }
    return true;
}

/// `cell` has one link at most.
bool Mender::leave_out(CycleCover& cover, Cell cell) {
    cover.set_spare(cell);
    if (cover.links(cell) == 0) return true;
    const Edge edge{cell, first_of(cover.links(cell))};
    cover.toggle(edge);
    return fill(cover, cover.graph().across(edge));
}

}  // namespace snake3d::ai
