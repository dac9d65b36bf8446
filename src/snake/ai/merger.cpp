#include "snake3d/snake/ai/merger.hpp"

namespace snake3d::ai {

bool Merger::merge_loops(CycleCover& cover) {
    const int cells = static_cast<int>(cover.graph().playable().size());
    const int inside_body = cover.length() - 2;
    missing_ = cells - inside_body - (cover.has_spare() ? 1 : 0);
    joined_.clear();
    queue_.clear();
    take_in(cover, cover.ahead(), cover.tail());

    for (int next = 0; missing_ > 0 && next < std::ssize(queue_); ++next, work_ += 2) {
        const Cell cell = queue_[next];
        for (Sides loose = cover.loose_links(cell); loose != 0; loose &= loose - 1) {
            join_across(cover, {cell, first_of(loose)});
        }
    }
    return missing_ == 0;
}

/// Marks a stretch of loop, with both its ends.
void Merger::take_in(const CycleCover& cover, Edge first, Cell last) {
    const auto before = std::ssize(queue_);
    for (Edge edge = first;; edge = cover.after(edge)) {
        joined_.add(edge.cell);
        queue_.push_back(edge.cell);
        if (edge.cell == last) break;
    }
    const int count = static_cast<int>(std::ssize(queue_) - before);
    missing_ -= count;
    work_ += count;
}

/// Tries the square to the right of `near`.
void Merger::join_across(CycleCover& cover, Edge near) {
    const Graph& graph = cover.graph();
    const Edge out = graph.turned_right(near);
    const Edge far = graph.turned_right(out);
    if (joined_.has(far.cell) || !cover.is_loose(far)) return;
    const Edge back = graph.turned_right(far);
    if (graph.across(back) != near.cell) return;

    take_in(cover, cover.after(far), far.cell);
    for (const Edge edge : {near, out, far, back}) cover.toggle(edge);
    queue_.push_back(near.cell);  // Each has a new link, and so a new square to try.
    queue_.push_back(out.cell);
}

}  // namespace snake3d::ai
