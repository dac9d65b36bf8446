#include "snake3d/snake/ai/hamiltonian_cycle.hpp"

#include "snake3d/snake/ai/mender.hpp"
#include "snake3d/snake/ai/merger.hpp"

namespace snake3d::ai {
namespace {

constexpr int nowhere = -1;

}  // namespace

std::optional<HamiltonianCycle> HamiltonianCycle::of(const CycleCover& cover) {
    const Graph& graph = cover.graph();
    HamiltonianCycle cycle;
    cycle.places_.assign(graph.size(), nowhere);
    cycle.order_.reserve(graph.playable().size());
    Edge edge{cover.tail(), first_of(cover.locks(cover.tail()))};
    for (; cycle.places_[edge.cell] == nowhere; edge = cover.after(edge)) {
        const bool in_body = cycle.size() < cover.length();
        if (std::popcount(cover.links(edge.cell)) != 2 || in_body == cover.is_free(edge.cell)) {
            return std::nullopt;
        }
        cycle.places_[edge.cell] = cycle.size();
        cycle.order_.push_back(edge.cell);
    }
    if (cover.has_spare()) cycle.spare_ = cover.spare();
    const bool whole = cycle.size() + (cycle.spare_ ? 1 : 0) == std::ssize(graph.playable());
    return whole && (!cycle.spare_ || cycle.find_twin(graph)) ? std::optional(std::move(cycle))
                                                              : std::nullopt;
}

/// The twin lies between two neighbours of the spare.
bool HamiltonianCycle::find_twin(const Graph& graph) {
    for (Side side = 0; side < side_count; ++side) {
        const int before = places_[graph.across({*spare_, side})];
        if (before != nowhere && graph.edge_between(*spare_, order_[(before + 2) % size()])) {
            places_[*spare_] = (before + 1) % size();
            return true;
        }
    }
    return false;
}

CycleCover HamiltonianCycle::cover(const Graph& graph, const snake::Snake& snake) const {
    CycleCover cover = CycleCover::of_body(graph, snake).value();
    if (spare_) cover.set_spare(cover.is_free(*spare_) ? *spare_ : order_[places_[*spare_]]);
    const int gap = size() - cover.length();
    Cell from = cover.head();
    for (int i = 1; i <= gap + 1; ++i) {
        const Cell to = i <= gap ? order_[(places_[cover.head()] + i) % size()] : cover.tail();
        cover.toggle(graph.edge_between(from, to).value());
        from = to;
    }
    return cover;
}

int HamiltonianCycle::distance(Cell from, Cell to) const {
    const int difference = places_[to] - places_[from];
    return difference > 0 ? difference : difference + size();
}

Cell HamiltonianCycle::successor(Cell cell) const {
    const int place = places_[cell] + 1;
    return order_[place == size() ? 0 : place];
}

bool HamiltonianCycle::carries(const Graph& graph, const snake::Snake& snake) const {
    int span = 0;
    for (int i = 1; i < snake.length(); ++i) {
        if (!graph.edge_between(snake.body[i].cell, snake.body[i - 1].cell)) return false;
        span += distance(snake.body[i].cell, snake.body[i - 1].cell);
    }
    return span < size();
}

bool HamiltonianCycle::carries_snugly(const snake::Snake& snake) const {
    return distance(snake.body.back().cell, snake.head().cell) == snake.length() - 1;
}

std::vector<Cell> HamiltonianCycle::path_to(Cell food, const Graph& graph,
                                            const snake::Snake& snake, Shortcuts shortcuts) const {
    const int length = snake.length();
    const bool is_last_food = length + 1 == std::ssize(graph.playable());
    // Cells skipped lie idle for a lap, which a long snake cannot afford.
    const bool leaps = shortcuts == Shortcuts::when_safe && 2 * length < size();

    std::vector<Cell> path;
    auto old_tail = snake.body.rbegin();
    for (Cell head = snake.head().cell; head != food; path.push_back(head)) {
        const int steps = static_cast<int>(path.size());
        const Cell tail = steps < length ? (old_tail++)->cell : path[steps - length];
        const int to_tail = distance(head, tail);
        if (is_last_food ? graph.edge_between(head, food).has_value()
                         : distance(head, food) == 1 && to_tail > 1) {
            head = food;
        } else if (to_tail == 1) {
            head = tail;  // Even past food on the tail's twin: eating would keep the tail there.
        } else {
            head = leaps ? furthest_neighbour(graph, head, food, to_tail) : successor(head);
        }
    }
    return path;
}

/// The longest leap along the cycle that passes no food and leaves a free place before the tail.
Cell HamiltonianCycle::furthest_neighbour(const Graph& graph, Cell head, Cell food,
                                          int to_tail) const {
    const int to_food = distance(head, food);
    Cell best = successor(head);
    int longest = 1;
    for (Side side = 0; side < side_count; ++side) {
        const Cell cell = graph.across({head, side});
        if (cell == graph.wall()) continue;
        const int leap = distance(head, cell);
        if (leap > longest && (leap < to_food || cell == food) && leap + 1 < to_tail) {
            longest = leap;
            best = cell;
        }
    }
    return best;
}

std::optional<HamiltonianCycle> find_cycle(const Graph& graph, const snake::Snake& snake) {
    auto cover = CycleCover::of_body(graph, snake);
    if (!cover || !Mender(graph).complete(*cover) || !Merger(graph).merge_loops(*cover)) {
        return std::nullopt;
    }
    return HamiltonianCycle::of(*cover);
}

}  // namespace snake3d::ai
