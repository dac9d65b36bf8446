#include "snake3d/snake/rules/round.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/base/recent.hpp"

namespace snake3d::snake {

bool Round::steer(int snake, Heading bearing) {
    const Heading last = kept_turns(snake).final_heading(state().snakes[snake].bearing);
    const auto turn = turn_between(last, bearing);
    return turn && steer(snake, *turn);
}

bool Round::steer(int snake, Turn turn) {
    if (game_.over() || state().snakes[snake].crash) return false;
    TurnQueue queue = kept_turns(snake);
    const bool queued = queue.push(turn);
    change_course(snake, queue);
    return queued;
}

void Round::plan(int snake, Turn turn) {
    queues_[snake] = {};
    queues_[snake].push(turn);
}

void Round::tick() {
    ++ticks_;
    if (game_.over()) return;
    if (hold_left_ > 0) {
        --hold_left_;
    } else if (in_grace_period()) {
        ++grace_ticks_used_;
    } else if (progress_ < step_length) {
        progress_ += pace();
    }
}

bool Round::step_is_due() const {
    if (game_.over() || hold_left_ > 0 || progress_ < step_length) return false;
    if (!in_grace_period()) return true;
    return grace_ticks_used_ >= grace_ticks && !(relaxed_ && can_escape());
}

Events Round::step() {
    Events events = game_.step(next_turns());
    progress_ = grace_ticks_used_ > 0 || game_.over() ? 0 : progress_ - step_length;
    grace_ticks_used_ = 0;
    stepped_at_ = ticks_;

    for (TurnQueue& queue : queues_) queue.pop();
    for (const Event& event : events) {
        base::remember(recent_, {ticks_, event});
        if (event.kind == Event::Kind::ate) note_meal(event.snake, event.item);
        if (event.kind == Event::Kind::crashed) moments_[event.snake].crashed_at = ticks_;
    }
    return events;
}

void Round::jump_to(Game game, int progress) {
    game_ = std::move(game);
    progress_ = progress;
    queues_ = {};
    moments_ = {};
    recent_.clear();
    hold_left_ = 0;
    stepped_at_ = ticks_;
    grace_ticks_used_ = 0;
}

void Round::hold() {
    const int ticks_to_step = std::max(0, step_length - progress_) / pace();
    hold_left_ = std::max(hold_ticks, step_length / pace()) - ticks_to_step;
}

Course Round::course(int snake) const {
    const Snake& mover = state().snakes[snake];
    if (mover.crash) return {mover.head(), true};
    const Turn turn = game_.over() ? Turn::none : queues_[snake].front();
    return {{mover.head().cell, mover.head().heading, turn, mover.head().face},
            state().obstacle(snake, turn).has_value()};
}

Turns Round::next_turns() const {
    Turns turns{};
    for (int i = 0; i < state().snake_count(); ++i) {
        if (!state().snakes[i].crash) turns[i] = queues_[i].front();
    }
    return turns;
}

int Round::pace() const {
    return (speed_ ? 4 * *speed_ : game_.pace()) * (is_dashing() ? 2 : 1);
}

bool Round::in_grace_period() const {
    return progress_ >= step_length && state().snake_count() == 1 && course(0).blocked;
}

bool Round::can_escape() const {
    return std::ranges::any_of(all_turns, [&](Turn turn) { return !state().obstacle(0, turn); });
}

/// In the grace period the queued turn is fatal, so any new choice takes its place, straight on
/// too.
TurnQueue Round::kept_turns(int snake) const {
    return in_grace_period() ? TurnQueue{} : queues_[snake];
}

void Round::change_course(int snake, const TurnQueue& queue) {
    const Course before = course(snake);
    queues_[snake] = queue;
    const Course after = course(snake);
    if (after.through == before.through) return;
    auto& swerves = moments_[snake].swerves;
    swerves = {Swerve{ticks_, game_.steps(), std::min(progress_, step_length), before, after,
                      state().snakes[snake].just_grew()},
               swerves[0]};
}

void Round::note_meal(int snake, const Item& item) {
    std::optional<Meal>& meal = moments_[snake].meal;
    const bool quick = meal && game_.steps() - meal->step <= state().board->span() / 2;
    meal = Meal{ticks_, game_.steps(), item, quick ? meal->run + 1 : 0};
}

}  // namespace snake3d::snake
