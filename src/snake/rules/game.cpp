#include "snake3d/snake/rules/game.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "step.hpp"
#include "twists/hooks.hpp"

namespace snake3d::snake {
namespace {

using base::Result;
using Targets = std::array<std::optional<Pose>, max_snakes>;

constexpr int first_pace = 2 * 4;

std::optional<Result> collision(const State& state, int snake, const Targets& targets) {
    if (const auto cause = state.obstacle_at(snake, targets[snake])) return cause;
    const Cell cell = targets[snake]->cell;
    for (int other = 0; other < state.snake_count(); ++other) {
        if (other == snake || !targets[other] || state.is_peaceful()) continue;
        const bool heads_meet = targets[other]->cell == cell;
        const bool tail_stays =
            state.cells.owner(cell) == other && state.has_food_at(targets[other]->cell);
        if (heads_meet || tail_stays) return Result::rival;
    }
    return std::nullopt;
}

bool is_spared(State& state, Events& events, int snake) {
    bool spared = false;
    for_each_hook(state.rules.twists, &Hooks::spares,
                  [&](auto hook) { spared = spared || hook(state, events, snake); });
    return spared;
}

void take_turn(Snake& snake, Turn turn) {
    snake.body.front().turn = turn;
    snake.bearing = turned(snake.bearing, turn);
    snake.waiting = false;
}

void take_item(State& state, Events& events, int snake, const Item item) {
    Snake& taker = state.snakes[snake];
    std::erase(state.items, item);
    if (item.kind == ItemKind::food) {
        ++state.meals;
        ++taker.eaten;
    }
    if (item.kind == ItemKind::gem) taker.has_gem = true;
    if (item.kind == ItemKind::food || item.kind == ItemKind::bonus) {
        taker.score += item.worth();
        events.push_back({Event::Kind::ate, snake, item});
    } else {
        const bool poisoned = item.kind == ItemKind::toadstool;
        events.push_back({poisoned ? Event::Kind::poisoned : Event::Kind::took, snake, item});
    }
}

/// The caller marks the head's new cell as taken: another's tail may have yet to leave it.
void advance(State& state, Events& events, int snake, Pose target) {
    Snake& mover = state.snakes[snake];
    const Item* item = state.item_at(target.cell);
    if (item != nullptr && item->kind == ItemKind::food) {
        mover.vacated.reset();
    } else {
        state.draw_in_tail(mover);
    }
    // Built in place: push_front stalls on the copy, which shows in the time of a step.
    mover.body.emplace_front() = {target.cell, target.heading, Turn::none, target.face};
    if (item != nullptr && item->kind != ItemKind::burrow) take_item(state, events, snake, *item);
}

/// Lets the twists act on what the events so far say was taken.
void apply_items(State& state, Events& events) {
    for (std::size_t i = 0, count = events.size(); i < count; ++i) {
        const Event event = events[i];  // A copy, since hooks add to the list.
        using enum Event::Kind;
        if (event.kind != ate && event.kind != took && event.kind != poisoned) continue;
        for_each_hook(state.rules.twists, &Hooks::taken,
                      [&](auto hook) { hook(state, events, event.snake, event.item); });
    }
}

void move_snakes(State& state, Events& events, const Turns& turns) {
    const int count = state.snake_count();
    std::vector<Snake>& snakes = state.snakes;

    // Every snake is judged against the same position, so their order gives none an edge.
    Targets targets;
    for (int i = 0; i < count; ++i) {
        if (!snakes[i].crash) targets[i] = state.ahead(i, turns[i]);
    }
    std::array<bool, max_snakes> moves{};
    for (int i = 0; i < count; ++i) {
        if (snakes[i].crash) continue;
        const auto cause = collision(state, i, targets);
        if (cause && is_spared(state, events, i)) continue;
        take_turn(snakes[i], turns[i]);
        moves[i] = !cause;
        if (!cause) continue;
        snakes[i].crash = Crash{*cause, state.steps};
        events.push_back({Event::Kind::crashed, i});
    }

    for (int i = 0; i < count; ++i) {
        if (moves[i]) {
            advance(state, events, i, *targets[i]);
        } else if (count > 1 && snakes[i].crash && snakes[i].crash->step == state.steps) {
            state.lift(snakes[i]);
        }
    }
    for (int i = 0; i < count; ++i) {
        if (moves[i]) state.cells.occupy(targets[i]->cell, i);
    }
}

void age_items(std::vector<Item>& items) {
    for (auto item = items.begin(); item != items.end();) {
        item = item->lifetime > 0 && --item->steps_left == 0 ? items.erase(item) : item + 1;
    }
}

int pace_after(const Rules& rules, int meals) {
    return rules.speed ? 4 * *rules.speed : std::min(first_pace + meals, 4 * rules.top_speed);
}

base::Duration race_time_at(const State& state, int pace) {
    const base::Duration step_time = base::Duration(std::chrono::seconds(4)) / pace;
    return state.time_at_meal + (state.steps - state.step_of_meal) * step_time;
}

}  // namespace

Game::Game(const Setup& setup, State state) : state_(std::move(state)) {
    state_.rules = rules_of(setup);
    state_.random = base::Random(setup.seed);
    if (state_.steps == 0) set_table(state_, events_);
}

const Events& Game::step(const Turns& turns) {
    events_.clear();
    ++state_.steps;
    const int meals_before = state_.meals;
    move_snakes(state_, events_, turns);
    age_items(state_.items);
    if (events_.empty() && rules().twists.empty() && state_.first(ItemKind::burrow) == nullptr) {
        return events_;  // Most steps of a plain round.
    }

    if (state_.meals != meals_before) {
        state_.time_at_meal = race_time_at(state_, pace_after(rules(), meals_before));
        state_.step_of_meal = state_.steps;
    }
    apply_items(state_, events_);
    for_each_hook(rules().twists, &Hooks::stepped, [&](auto hook) { hook(state_, events_); });
    restock(state_, events_, meals_before);
    judge(state_, events_);
    return events_;
}

base::Status Game::status() const {
    base::Status status{.result = state_.result};
    for (const Snake& snake : state_.snakes) status.scores.push_back(snake.score);
    return status;
}

int Game::pace() const {
    return pace_after(rules(), meals());
}

base::Duration Game::race_time() const {
    return race_time_at(state_, pace());
}

State preview(State state, int snake, std::span<const Pose> route) {
    Events events;
    for (const Pose target : route) {
        take_turn(state.snakes[snake], state.turn_onto(snake, target).value());
        events.clear();
        advance(state, events, snake, target);
        state.cells.occupy(target.cell, snake);
        apply_items(state, events);
    }
    return state;
}

}  // namespace snake3d::snake
