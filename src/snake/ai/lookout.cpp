#include "snake3d/snake/ai/lookout.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace snake3d::ai {
namespace {

using namespace snake;

constexpr int never = std::numeric_limits<int>::max();

struct Visit {
    Pose pose;
    int step = 0;
    int tail_steps = 0;  // Steps in which the tail has moved; it rests while the snake eats.
    int from = 0;        // The index of the visit before.
};

enum class Verdict : std::uint8_t { enter, keep_out, stop };

/// Visits cells breadth first, as `judge` says. The visit on which it stops is the last.
template <typename Judge>
std::vector<Visit> flood(const Board& board, std::vector<int> opens, Visit start,
                         std::optional<Cell> food, Judge judge) {
    std::vector<Visit> visits{start};
    for (int i = 0; i < std::ssize(visits); ++i) {
        const Visit here = visits[i];
        for (const Turn turn : all_turns) {
            const auto to = board.next({here.pose.cell, turned(here.pose.heading, turn)});
            if (!to || opens[to->cell] > here.tail_steps + 1) continue;
            const Verdict verdict = judge(to->cell, here.step + 1);
            if (verdict == Verdict::keep_out) continue;
            opens[to->cell] = never;
            visits.push_back({*to, here.step + 1, here.tail_steps + (to->cell == food ? 0 : 1), i});
            if (verdict == Verdict::stop) return visits;
        }
    }
    return visits;
}

Visit head_of(const Snake& snake) {
    return {{snake.head().cell, snake.head().heading}};
}

}  // namespace

Lookout::Lookout(const State& state, int snake, int wariness)
    : state_(state),
      self_(state.snakes[snake]),
      opens_(state.board->cell_count()),
      claimed_(opens_.size(), never) {
    for (const Snake& any : state.snakes) {
        if (any.crash) continue;
        int opens = any.length() + (&any == &self_ ? 0 : 1);  // Another may eat, and stay longer.
        for (const Segment& segment : any.body) opens_[segment.cell] = opens--;
    }
    for (const Snake& other : state.snakes) {
        if (other.crash || &other == &self_) continue;
        flood(*state.board, opens_, head_of(other), std::nullopt, [&](Cell cell, int step) {
            if (step > wariness) return Verdict::stop;
            claimed_[cell] = std::min(claimed_[cell], step);
            return Verdict::enter;
        });
    }
}

Route Lookout::route_to(Cell goal) const {
    const auto visits =
        flood(*state_.board, opens_, head_of(self_), state_.food(), [&](Cell cell, int step) {
            if (step == 1 && is_contested(cell, step)) return Verdict::keep_out;
            return cell == goal ? Verdict::stop : Verdict::enter;
        });
    if (visits.back().pose.cell != goal) return {};
    Route route(visits.back().step);
    for (Visit visit = visits.back(); visit.step > 0; visit = visits[visit.from]) {
        route[visit.step - 1] = visit.pose;
    }
    return route;
}

Prospect Lookout::prospect_after(const Route& route, int enough_room) const {
    const bool eats = std::ranges::any_of(route, [&](Pose p) { return p.cell == state_.food(); });
    const int steps = static_cast<int>(route.size());
    const int tail_steps = steps - (eats ? 1 : 0);

    std::vector<int> opens = opens_;
    std::vector<bool> on_trail(opens.size());
    int leaves_at = self_.length();
    for (const Segment& segment : self_.body) on_trail[segment.cell] = leaves_at-- > tail_steps;
    leaves_at = self_.length();
    for (const Pose pose : route) {
        opens[pose.cell] = ++leaves_at;
        on_trail[pose.cell] = leaves_at > tail_steps;
    }

    Prospect prospect;
    flood(*state_.board, std::move(opens), {route.back(), steps, tail_steps},
          eats ? std::nullopt : state_.food(), [&](Cell cell, int) {
              prospect.escapes = ++prospect.room >= enough_room || on_trail[cell];
              return prospect.escapes ? Verdict::stop : Verdict::enter;
          });
    return prospect;
}

int Lookout::territory_after(Pose step, int enough) const {
    if (is_contested(step.cell, 1)) return 0;
    int territory = 1;
    if (territory >= enough) return territory;
    std::vector<int> opens = opens_;
    opens[step.cell] = never;
    flood(*state_.board, std::move(opens), {step, 1, 1}, state_.food(), [&](Cell cell, int at) {
        if (is_contested(cell, at)) return Verdict::keep_out;
        return ++territory < enough ? Verdict::enter : Verdict::stop;
    });
    return territory;
}

}  // namespace snake3d::ai
