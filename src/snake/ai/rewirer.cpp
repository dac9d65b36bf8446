#include "snake3d/snake/ai/rewirer.hpp"

namespace snake3d::ai {

Rewirer::Rewirer(const Graph& graph)
    : seen_(graph), reached_by_(graph.size()), queue_(graph.size()) {}

bool Rewirer::add_link(CycleCover& cover, Cell needy, Cell crowded) {
    const Graph& graph = cover.graph();
    seen_.clear();
    seen_.add(needy);
    queue_[0] = needy;
    for (int next = 0, end = 1; next < end; ++next, ++searched_) {
        const Cell cell = queue_[next];
        for (Sides open = cover.unlinked(cell); open != 0; open &= open - 1) {
            const Edge added{cell, first_of(open)};
            const Cell partner = graph.across(added);
            if (partner == cover.spare()) continue;
            if (partner != needy && cover.is_short(partner)) {
                cover.toggle(added);
                if (apply_chain(cover, needy, cell)) return true;
                cover.toggle(added);
            }
            for (Sides loose = cover.loose_links(partner); loose != 0; loose &= loose - 1) {
                const Edge dropped{partner, first_of(loose)};
                const Cell left = graph.across(dropped);
                if (seen_.has(left)) continue;
                reached_by_[left] = {added, dropped};
                if (left == crowded && apply_chain(cover, needy, left)) return true;
                if (left == crowded) continue;
                seen_.add(left);
                queue_[end++] = left;
            }
        }
    }
    return false;
}

/// Where the board has loops of odd length, a chain can use one link twice; it is then refused.
bool Rewirer::apply_chain(CycleCover& cover, Cell needy, Cell last) const {
    const auto exchange_at = [&](Cell cell) {
        cover.toggle(reached_by_[cell].added);
        cover.toggle(reached_by_[cell].dropped);
        return reached_by_[cell].added.cell;
    };
    Cell cell = last;
    while (cell != needy && !cover.is_linked(reached_by_[cell].added) &&
           cover.is_linked(reached_by_[cell].dropped)) {
        cell = exchange_at(cell);
    }
    if (cell == needy) return true;
    for (Cell undone = last; undone != cell;) undone = exchange_at(undone);
    return false;
}

}  // namespace snake3d::ai
