#include "snake3d/snake/ai/planner.hpp"

#include <algorithm>

#include "snake3d/snake/ai/beam.hpp"

namespace snake3d::ai {
namespace {

constexpr int work_per_cell = 2'500;
constexpr int most_work = 800'000;  // What keeps the slowest move well inside a frame.

/// A way that is this much longer than the best may still be better, by leaving a tidier board.
constexpr int longest_detour = 4;

int work_for(const Graph& graph) {
    return std::min(most_work, work_per_cell * graph.size());
}

}  // namespace

std::optional<Plan> plan_meal(const Graph& graph, const snake::Snake& snake, Cell food,
                              const HamiltonianCycle& cycle) {
    const CycleCover start = cycle.cover(graph, snake);
    const int work = work_for(graph);
    Beam beam(start, food);
    const auto most_of_the_rest = [&] { return work - (work - beam.work()) / 3; };
    int arrival = beam.soonest();
    beam.search(start, {.arrival = arrival, .work = most_of_the_rest()});
    if (!beam.best()) beam.search(start, {.arrival = arrival, .work = work, .strict = true});

    // A later arrival releases more of the tail, which allows ways that the first sweep refused.
    while (beam.best() && beam.work() < work * 9 / 10) {
        const int steps = static_cast<int>(beam.best()->path.size());
        arrival += std::max(2, (steps - arrival) / 3);
        if (arrival > steps + longest_detour) break;
        beam.search(start, {.arrival = arrival, .work = most_of_the_rest()});
    }
    return beam.best();
}

std::optional<Plan> plan_rescue(const Graph& graph, const snake::Snake& snake, Cell food) {
    const auto body = CycleCover::of_body(graph, snake);
    if (!body) return std::nullopt;
    Beam beam(*body, food);
    Mender mender(graph);
    const auto work_left = [&] { return work_for(graph) - beam.work() - mender.work(); };
    // The later the meal, the less of the present body has to fit on the cycle.
    for (int delay = 0; delay <= snake.length(); delay = std::max(2, 2 * delay)) {
        if (beam.best() || work_left() <= 0) break;
        const int arrival = beam.soonest() + delay;
        CycleCover start = *body;
        start.shorten_to(beam.length_at_start(arrival));
        if (mender.complete(start)) beam.search(start, {arrival, beam.work() + work_left() / 2});
    }
    return beam.best();
}

}  // namespace snake3d::ai
