#include "snake3d/snake/ai/distances.hpp"

#include <algorithm>

namespace snake3d::ai {

Distances::Distances(const Graph& graph)
    : graph_(graph),
      opens_(graph.size(), 2 * unreached),
      steps_(graph.size()),
      queue_(graph.size()) {}

void Distances::set_body(const CycleCover& cover) {
    body_.resize(cover.length());
    for (const Cell cell : graph_.playable()) {
        opens_[cell] = cover.opens(cell);
        if (!cover.is_free(cell)) body_[opens_[cell] - 1] = cell;
    }
}

int Distances::measure_from_head() {
    std::ranges::fill(steps_, unreached);
    const int length = static_cast<int>(body_.size());
    int free_left = static_cast<int>(graph_.playable().size()) - length;
    int sum = 0;
    int end = 0;
    const auto reach = [&](Cell cell, int step) {
        steps_[cell] = step;
        queue_[end++] = cell;
    };
    reach(body_.back(), 0);
    for (int step = 1, next = 0; free_left > 0 && (next < end || step <= length); ++step) {
        for (const int layer_end = end; next < layer_end; ++next) {
            for (Side side = 0; side < side_count; ++side) {
                const Cell cell = graph_.across({queue_[next], side});
                if (steps_[cell] != unreached || opens_[cell] > step) continue;
                reach(cell, step);
                if (opens_[cell] > 0) continue;
                sum += step;
                --free_left;
            }
        }
        if (step < length && steps_[body_[step - 1]] == unreached &&
            touches_reached(body_[step - 1], step)) {
            reach(body_[step - 1], step);
        }
    }
    return sum;
}

bool Distances::touches_reached(Cell cell, int before) const {
    for (Side side = 0; side < side_count; ++side) {
        if (steps_[graph_.across({cell, side})] < before) return true;
    }
    return false;
}

void Distances::measure_to(Cell goal, int deadline) {
    std::ranges::fill(steps_, unreached);
    steps_[goal] = 0;
    queue_[0] = goal;
    for (int next = 0, end = 1; next < end; ++next) {
        const int steps = steps_[queue_[next]] + 1;
        const int passed_on = std::max(0, deadline - steps);
        for (Side side = 0; side < side_count; ++side) {
            const Cell cell = graph_.across({queue_[next], side});
            if (steps_[cell] != unreached || opens_[cell] > passed_on) continue;
            steps_[cell] = steps;
            queue_[end++] = cell;
        }
    }
}

}  // namespace snake3d::ai
