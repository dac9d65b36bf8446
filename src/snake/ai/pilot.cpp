#include "snake3d/snake/ai/pilot.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/snake/ai/forage.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;

constexpr int longest_shown_path = 400;

/// Meals are planned while length times cells is below this: to the end on boards up to 38x38.
constexpr int planning_limit = 2'100'000;

/// After this many steps a cell with nothing to eat, a risk is better than circling for ever.
constexpr int patience_laps = 8;

constexpr int detours_when_alone = 5;

/// Under twists things move, so the last steps of a route are each thought over again.
constexpr int approach_steps = 60;

/// Whether the game is the one that a cycle wins: a lone snake, and one food that stays put.
bool is_plain(const State& state) {
    const auto is_extra = [](const Item& item) { return item.kind != ItemKind::bonus; };
    return state.rules.twists.empty() && !state.rules.versus && is_alone(state) && state.food() &&
           std::ranges::count_if(state.items, is_extra) == 1 &&
           state.board->cell_count() <= Graph::max_cells;
}

}  // namespace

Turn Pilot::choose(const State& state, int snake) {
    if (state.snakes[snake].crash || state.result) {
        set_path({}, 0);
        return Turn::none;
    }
    const Glimpse now = glimpse_of(state, snake);
    if (state.board == board_ && now == last_ && taken_ > 0 && is_alone(state)) {
        --taken_;  // Asked twice about one step.
    } else if (state.board != board_ || !is_expected(now)) {
        start_afresh(state, snake);
    }
    hunger_ = now.length == last_.length ? hunger_ + 1 : 0;
    last_ = now;
    next_tail_ = state.snakes[snake].body[now.length - 2].cell;
    if (steps_until_retry_ > 0) --steps_until_retry_;

    const auto next_turn = [&]() -> std::optional<Turn> {
        const auto turn =
            taken_ < think_at_ ? turn_onto(state, snake, path_[taken_]) : std::nullopt;
        return turn && !state.obstacle(snake, *turn) ? turn : std::nullopt;
    };
    std::optional<Turn> turn = next_turn();
    if (!turn) {
        if (taken_ < think_at_) start_afresh(state, snake);  // The path is blocked.
        think(state, snake);
        turn = next_turn();
    }
    if (!turn) {  // A one-way portal can turn a link of the cycle into a reversal.
        do_best(state, snake);
        turn = next_turn();
    }
    if (turn) ++taken_;
    return turn.value_or(Turn::none);
}

std::vector<Cell> Pilot::planned_path() const {
    const auto first = path_.begin() + std::max(0, taken_ - 1);
    return {first, first + std::min<std::ptrdiff_t>(longest_shown_path, path_.end() - first)};
}

Pilot::Glimpse Pilot::glimpse_of(const State& state, int snake) {
    const Snake& self = state.snakes[snake];
    return {self.head().cell, self.body[1].cell, self.body.back().cell, self.length(),
            state.food()};
}

bool Pilot::is_expected(const Glimpse& now) const {
    if (taken_ == 0) return false;
    const Cell head = path_[taken_ - 1];
    if (head == last_.food) {
        return now == Glimpse{head, last_.head, last_.tail, last_.length + 1, now.food};
    }
    return now == Glimpse{head, last_.head, next_tail_, last_.length, last_.food};
}

void Pilot::start_afresh(const State& state, int snake) {
    if (state.board != board_) {
        // A rewind may build the same board anew.
        const bool fits = state.board->cell_count() <= Graph::max_cells;
        auto graph = fits ? std::make_shared<const Graph>(state) : nullptr;
        if (!graph || !graph_ || *graph != *graph_) cycle_.reset();
        board_ = state.board;
        graph_ = std::move(graph);
        hunger_ = 0;
    }
    if (cycle_ && !(is_plain(state) && cycle_->carries(*graph_, state.snakes[snake]))) {
        cycle_.reset();
    }
    set_path({}, 0);
    steps_until_retry_ = 0;
}

void Pilot::think(const State& state, int snake) {
    if (!is_plain(state)) {
        do_best(state, snake);
        return;
    }
    const Snake& self = state.snakes[snake];
    const Cell food = state.food().value();
    if (!cycle_ && steps_until_retry_ == 0) {
        steps_until_retry_ = 1 + graph_->size() / 64;
        cycle_ = find_cycle(*graph_, self);
        if (auto plan = cycle_ ? std::nullopt : plan_rescue(*graph_, self, food)) {
            adopt(std::move(*plan));
            return;
        }
    }
    if (cycle_) {
        ride_cycle(self, food);
    } else {
        do_best(state, snake);
    }
}

void Pilot::ride_cycle(const Snake& snake, Cell food) {
    const bool is_last_food = snake.length() + 1 == std::ssize(graph_->playable());
    const bool plans = !is_last_food && snake.length() * graph_->size() < planning_limit;
    if (plans && cycle_->carries(*graph_, snake) && cycle_->carries_snugly(snake)) {
        if (auto plan = plan_meal(*graph_, snake, food, *cycle_)) {
            adopt(std::move(*plan));
            return;
        }
    }
    auto path =
        cycle_->path_to(food, *graph_, snake, plans ? Shortcuts::never : Shortcuts::when_safe);
    // Where planning failed, it is tried again from further on, and ever more rarely.
    const int steps = static_cast<int>(path.size());
    set_path(std::move(path), plans ? 4 + hunger_ / 2 : steps);
}

/// Leaves the cycle, and with it the guarantee.
void Pilot::do_best(const State& state, int snake) {
    cycle_.reset();
    Habits habits = careful_habits(state, snake);
    habits.reckless = hunger_ > patience_laps * state.board->cell_count();
    habits.tie_break = tie_break_hash(state, hunger_);
    habits.takes_gem = true;
    if (is_alone(state)) {
        habits.horizon = whole_board;
        habits.detours = detours_when_alone;
    }
    std::vector<Cell> path;
    for (const Pose pose : forage(state, snake, habits)) path.push_back(pose.cell);
    const int steps = static_cast<int>(path.size());
    const int far_steps = std::max(1, steps - approach_steps);
    const int steps_alone = state.rules.twists.empty() ? steps : far_steps;
    set_path(std::move(path), is_alone(state) ? steps_alone : 1);
}

void Pilot::adopt(Plan plan) {
    cycle_ = std::move(plan.cycle);
    const int steps = static_cast<int>(plan.path.size());
    set_path(std::move(plan.path), steps);
}

void Pilot::set_path(std::vector<Cell> path, int steps_to_keep) {
    path_ = std::move(path);
    taken_ = 0;
    think_at_ = std::min(steps_to_keep, static_cast<int>(path_.size()));
}

}  // namespace snake3d::ai
