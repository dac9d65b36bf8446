#include "snake3d/snake/ai/pathfinder.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "snake3d/snake/rules/board/nearby.hpp"
#include "snake3d/snake/rules/game.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;

constexpr int never = std::numeric_limits<int>::max();

/// A snake whose trail is broken is content with twice its length in cells, and this many more.
constexpr int spare_room = 8;

struct Visit {
    Pose pose;
    int step = 0;
    int tail_steps = 0;  // Steps in which the tail has moved; it rests while the snake eats.
    int from = 0;        // The index of the visit before.
};

enum class Verdict : std::uint8_t { enter, eat, keep_out, stop };

/// Visits cells breadth first, as `judge` says. The visit on which it stops is the last.
template <typename Judge>
std::vector<Visit> flood(const Board& board, std::vector<int> opens, Visit start, Judge judge) {
    std::vector<Visit> visits{start};
    for (int i = 0; i < std::ssize(visits); ++i) {
        const Visit here = visits[i];
        for (const Turn turn : all_turns) {
            const auto to = board.next(turned(here.pose, turn));
            if (!to || opens[to->cell] > here.tail_steps + 1) continue;
            const Verdict verdict = judge(to->cell, here.step + 1);
            if (verdict == Verdict::keep_out) continue;
            opens[to->cell] = never;
            const int tail_steps = here.tail_steps + (verdict == Verdict::eat ? 0 : 1);
            visits.push_back({*to, here.step + 1, tail_steps, i});
            if (verdict == Verdict::stop) return visits;
        }
    }
    return visits;
}

/// For each cell, the first step in which a snake's head may enter it, once the other snakes have
/// taken `elapsed` steps more than the position shows.
std::vector<int> opening_steps(const State& state, int snake, int elapsed) {
    std::vector<int> opens(state.board->cell_count());
    for (int i = 0; i < state.snake_count() && !state.is_peaceful(); ++i) {
        const Snake& any = state.snakes[i];
        if (any.crash) continue;
        int step = any.length() + (i == snake ? 0 : 1 - elapsed);  // Another may eat, and stay.
        for (const Segment& at : any.body) opens[at.cell] = std::max(opens[at.cell], step--);
    }
    for (const Cell wall : state.walls) opens[wall] = never;
    for (const Item& item : state.items) {
        if (state.cells.is_blocked(item.cell)) opens[item.cell] = never;
    }
    return opens;
}

/// The segments from the head back to the first gap that a jump has left.
int unbroken_length(const Board& board, const Snake& snake) {
    int length = 1;
    for (; length < snake.length(); ++length) {
        const auto to = board.next(snake.body[length].leaving());
        if (!to || to->cell != snake.body[length - 1].cell) break;
    }
    return length;
}

}  // namespace

Pathfinder::Pathfinder(const State& state, int snake, int wariness)
    : state_(state),
      snake_(snake),
      opens_(opening_steps(state, snake, 0)),
      claimed_(opens_.size(), never) {
    for (int i = 0; i < state.snake_count() && !state.is_peaceful(); ++i) {
        const Snake& other = state.snakes[i];
        if (other.crash || i == snake) continue;
        flood(*state.board, opens_, {other.head().entering()}, [&](Cell cell, int step) {
            if (step > wariness) return Verdict::stop;
            claimed_[cell] = std::min(claimed_[cell], step);
            return Verdict::enter;
        });
    }
}

Route Pathfinder::route_to(const std::vector<Cell>& goals, int horizon,
                           std::optional<Cell> avoided) const {
    const auto is_goal = [&](Cell cell) { return std::ranges::find(goals, cell) != goals.end(); };
    std::vector<int> opens = opens_;
    for (const Item& item : state_.items) {
        const bool is_in_the_way = item.kind == ItemKind::food ||
                                   item.kind == ItemKind::toadstool ||
                                   (item.kind == ItemKind::burrow && state_.has_eaten_goal(snake_));
        if (is_in_the_way && !is_goal(item.cell)) opens[item.cell] = never;
    }
    if (avoided) opens[*avoided] = never;
    const Board& board = *state_.board;
    const Visit head{state_.snakes[snake_].head().entering()};
    const auto visits = flood(board, std::move(opens), head, [&](Cell cell, int step) {
        if (step == 1 && is_contested(cell, step)) return Verdict::keep_out;
        return is_goal(cell) || --horizon == 0 ? Verdict::stop : Verdict::enter;
    });
    Visit end = visits.back();
    if (horizon == 0) {
        end = std::ranges::min(visits, {}, [&](const Visit& visit) {
            return manhattan_distance(board, visit.pose.cell, goals.front());
        });
    } else if (!is_goal(end.pose.cell)) {
        return {};
    }
    Route route(end.step);
    for (; end.step > 0; end = visits[end.from]) route[end.step - 1] = end.pose;
    return route;
}

Prospect Pathfinder::prospect_after(const Route& route, int enough_room) const {
    if (state_.is_peaceful()) return {.escapes = true};
    const State after = preview(state_, snake_, route);
    if (after.has_finished(snake_)) return {.escapes = true};

    const Snake& self = after.snakes[snake_];
    const int unbroken = unbroken_length(*after.board, self);
    if (unbroken < self.length()) {
        enough_room = std::min(enough_room, 2 * self.length() + spare_room);
    }
    std::vector<int> opens = opening_steps(after, snake_, static_cast<int>(route.size()));
    std::vector<bool> on_trail(opens.size());
    for (int i = 0; i < unbroken; ++i) on_trail[self.body[i].cell] = true;
    // Under a twist, taking something on the way out could do more than hold the tail up.
    std::vector<bool> has_food(opens.size());
    for (const Item& item : after.items) {
        has_food[item.cell] = item.kind == ItemKind::food;
        if (item.kind == ItemKind::toadstool ||
            (has_food[item.cell] && !after.rules.twists.empty())) {
            opens[item.cell] = never;
        }
    }

    Prospect prospect;
    flood(*after.board, std::move(opens), {self.head().entering()}, [&](Cell cell, int) {
        prospect.escapes = ++prospect.room >= enough_room || on_trail[cell];
        if (prospect.escapes) return Verdict::stop;
        return has_food[cell] ? Verdict::eat : Verdict::enter;
    });
    return prospect;
}

int Pathfinder::territory_after(Pose step, int enough) const {
    if (is_contested(step.cell, 1)) return 0;
    int territory = 1;
    if (territory >= enough) return territory;
    std::vector<int> opens = opens_;
    opens[step.cell] = never;
    flood(*state_.board, std::move(opens), {step, 1, 1}, [&](Cell cell, int at) {
        if (is_contested(cell, at)) return Verdict::keep_out;
        if (++territory >= enough) return Verdict::stop;
        return state_.has_food_at(cell) ? Verdict::eat : Verdict::enter;
    });
    return territory;
}

}  // namespace snake3d::ai
