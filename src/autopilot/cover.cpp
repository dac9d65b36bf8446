#include "snake3d/autopilot/cover.hpp"

namespace snake3d::autopilot {

Cover::Cover(const Graph& graph, Cell tail)
    : graph_(&graph),
      cells_(graph.size(), solid),
      serials_(graph.size()),
      head_(tail),
      tail_(tail),
      spare_(graph.wall()) {
    for (const Cell cell : graph.playable()) cells_[cell] = 0;
}

std::optional<Cover> Cover::of_body(const Graph& graph, const snake::Snake& snake) {
    Cover cover(graph, snake.body.back().cell);
    for (auto segment = snake.body.rbegin() + 1; segment != snake.body.rend(); ++segment) {
        const auto edge = graph.edge_between(cover.head_, segment->cell);
        if (!edge) return std::nullopt;
        cover.extend_head(edge->side);
    }
    cover.shore_ = {};
    for (const Cell cell : graph.playable()) {
        if (cover.is_free(cell)) cover.count_sides(cell, +1, cover.shore_);
    }
    return cover;
}

void Cover::extend_head(Side side) {
    const Edge edge{head_, side};
    const Cell cell = graph_->across(edge);
    shore_ = shore_with(cell);
    serials_[cell] = serials_[head_] + 1;
    if (!is_linked(edge)) toggle(edge);
    toggle_bits(edge, side_count);
    head_ = cell;
    ++length_;
}

void Cover::release_tail() {
    const Edge edge{tail_, first_of(locks(tail_))};
    toggle_bits(edge, side_count);
    tail_ = graph_->across(edge);
    --length_;
    shore_.body_wait -= shore_.body_sides;
    shore_.body_sides -= free_neighbours(edge.cell);
    count_sides(edge.cell, +1, shore_);
}

Shore Cover::shore_with(Cell cell) const {
    Shore shore = shore_;
    count_sides(cell, -1, shore);
    const int new_sides = free_neighbours(cell);
    shore.body_sides += new_sides;
    shore.body_wait += new_sides * (length_ + 1);
    return shore;
}

/// Adds or takes away the solid sides of one free cell.
void Cover::count_sides(Cell cell, int sign, Shore& shore) const {
    for (Side side = 0; side < side_count; ++side) {
        const Cell neighbour = graph_->across({cell, side});
        if (neighbour == graph_->wall()) {
            shore.wall_sides += sign;
        } else if (!is_free(neighbour)) {
            shore.body_sides += sign;
            shore.body_wait += sign * opens(neighbour);
        }
    }
}

}  // namespace snake3d::autopilot
