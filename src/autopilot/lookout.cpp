#include "snake3d/autopilot/lookout.hpp"

#include <algorithm>
#include <limits>

namespace snake3d::autopilot {
namespace {

using namespace snake;

constexpr int never = std::numeric_limits<int>::max();

struct Visit {
    Pose pose;
    int tail_steps = 0;  // Steps in which the tail has moved; it rests while the snake eats.
    int from = 0;        // The index of the visit before.
};

/// Visits cells breadth first, until `is_goal` accepts one, which is then the last.
template <typename Goal>
std::vector<Visit> flood(const Board& board, std::vector<int> opens, Visit start,
                         std::optional<Cell> food, Goal is_goal) {
    std::vector<Visit> visits{start};
    for (int i = 0; i < std::ssize(visits); ++i) {
        const Visit here = visits[i];
        for (const Turn turn : all_turns) {
            const auto to = board.next({here.pose.cell, turned(here.pose.heading, turn)});
            if (!to || opens[to->cell] > here.tail_steps + 1) continue;
            opens[to->cell] = never;
            visits.push_back({*to, here.tail_steps + (to->cell == food ? 0 : 1), i});
            if (is_goal(to->cell)) return visits;
        }
    }
    return visits;
}

Pose head_of(const Snake& snake) {
    return {snake.head().cell, snake.head().heading};
}

}  // namespace

Lookout::Lookout(const Position& position, int snake)
    : position_(position), snake_(snake), opens_(position.board->cell_count()) {
    for (int i = 0; i < position.snake_count(); ++i) {
        if (position.snakes[i].crash) continue;
        // Another snake may eat, and then its tail stays.
        int opens = position.snakes[i].length() + (i == snake ? 0 : 1);
        for (const Segment& segment : position.snakes[i].body) opens_[segment.cell] = opens--;
    }
}

void Lookout::give_way_to_heads() {
    for (int other = 0; other < position_.snake_count(); ++other) {
        if (other == snake_ || position_.snakes[other].crash) continue;
        for (const Turn turn : all_turns) {
            if (const auto to = position_.ahead(other, turn)) {
                opens_[to->cell] = std::max(opens_[to->cell], 2);
            }
        }
    }
}

Route Lookout::route_to(Cell goal) const {
    const auto visits = flood(*position_.board, opens_, {head_of(position_.snakes[snake_])},
                              position_.food, [&](Cell cell) { return cell == goal; });
    Route route;
    if (visits.back().pose.cell != goal) return route;
    for (auto i = std::ssize(visits) - 1; i > 0; i = visits[i].from)
        route.push_back(visits[i].pose);
    std::ranges::reverse(route);
    return route;
}

Prospect Lookout::prospect_after(const Route& route, int enough_room) const {
    const Snake& self = position_.snakes[snake_];
    const bool eats = std::ranges::any_of(route, [&](Pose p) { return p.cell == position_.food; });
    const int tail_steps = static_cast<int>(route.size()) - (eats ? 1 : 0);

    std::vector<int> opens = opens_;
    std::vector<bool> on_trail(opens.size());
    int leaves_at = self.length();
    for (const Segment& segment : self.body) on_trail[segment.cell] = leaves_at-- > tail_steps;
    leaves_at = self.length();
    for (const Pose pose : route) {
        opens[pose.cell] = ++leaves_at;
        on_trail[pose.cell] = leaves_at > tail_steps;
    }

    Prospect prospect;
    flood(*position_.board, std::move(opens), {route.back(), tail_steps},
          eats ? std::nullopt : position_.food, [&](Cell cell) {
              prospect.escapes = ++prospect.room >= enough_room || on_trail[cell];
              return prospect.escapes;
          });
    return prospect;
}

}  // namespace snake3d::autopilot
