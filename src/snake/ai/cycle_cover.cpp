#include "snake3d/snake/ai/cycle_cover.hpp"

namespace snake3d::ai {

CycleCover::CycleCover(const Graph& graph, Cell tail)
    : graph_(&graph),
      cells_(graph.size(), solid),
      serials_(graph.size()),
      head_(tail),
      tail_(tail),
      spare_(graph.wall()) {
    for (const Cell cell : graph.playable()) cells_[cell] = 0;
}

std::optional<CycleCover> CycleCover::of_body(const Graph& graph, const snake::Snake& snake) {
    CycleCover cover(graph, snake.body.back().cell);
    for (auto segment = snake.body.rbegin() + 1; segment != snake.body.rend(); ++segment) {
        const auto edge = graph.edge_between(cover.head_, segment->cell);
        if (!edge) return std::nullopt;
        cover.extend_head(edge->side);
    }
    cover.perimeter_ = {};
    for (const Cell cell : graph.playable()) {
        if (cover.is_free(cell)) cover.count_sides(cell, +1, cover.perimeter_);
    }
    return cover;
}

void CycleCover::extend_head(Side side) {
    const Edge edge{head_, side};
    const Cell cell = graph_->across(edge);
    perimeter_ = perimeter_with(cell);
    serials_[cell] = serials_[head_] + 1;
    if (!is_linked(edge)) toggle(edge);
    toggle_bits(edge, side_count);
    head_ = cell;
    ++length_;
}

void CycleCover::release_tail() {
    const Edge edge{tail_, first_of(locks(tail_))};
    toggle_bits(edge, side_count);
    tail_ = graph_->across(edge);
    --length_;
    perimeter_.body_wait -= perimeter_.body_sides;
    perimeter_.body_sides -= free_neighbours(edge.cell);
    count_sides(edge.cell, +1, perimeter_);
}

Perimeter CycleCover::perimeter_with(Cell cell) const {
    Perimeter perimeter = perimeter_;
    count_sides(cell, -1, perimeter);
    const int new_sides = free_neighbours(cell);
    perimeter.body_sides += new_sides;
    perimeter.body_wait += new_sides * (length_ + 1);
    return perimeter;
}

/// Adds or takes away the solid sides of one free cell.
void CycleCover::count_sides(Cell cell, int sign, Perimeter& perimeter) const {
    for (Side side = 0; side < side_count; ++side) {
        const Cell neighbour = graph_->across({cell, side});
        if (neighbour == graph_->wall()) {
            perimeter.wall_sides += sign;
        } else if (!is_free(neighbour)) {
            perimeter.body_sides += sign;
            perimeter.body_wait += sign * opens(neighbour);
        }
    }
}

}  // namespace snake3d::ai
