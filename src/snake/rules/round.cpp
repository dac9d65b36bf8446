#include "snake3d/snake/rules/round.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/base/game.hpp"

namespace snake3d::snake {
namespace {

/// At a pace that only the autopilot can keep, a hold is cut to this many steps' time.
constexpr int longest_hold_steps = 8;

}  // namespace

bool Round::steer(int snake, Heading bearing) {
    // A guided snake is seen turning already, so a turn on from there follows that one.
    if (bearing == opposite(state().snakes[snake].bearing)) guided_[snake] = false;
    const Heading last = kept_turns(snake).final_heading(state().snakes[snake].bearing);
    const auto turn = turn_between(last, bearing);
    return turn && steer(snake, *turn);
}

bool Round::steer(int snake, Turn turn) {
    if (game_.over() || state().snakes[snake].crash) return false;
    TurnQueue queue = kept_turns(snake);
    const bool queued = queue.push(turn);
    if (queued ? leads_into_neck(snake, queue) : guided_[snake]) return false;
    guided_[snake] = false;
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
    return grace_ticks_used_ >= grace_ticks && !is_waiting();
}

Events Round::step() {
    Events events = game_.step(next_turns());
    progress_ = grace_ticks_used_ > 0 || game_.over() ? 0 : progress_ - step_length;
    grace_ticks_used_ = 0;
    stepped_at_ = ticks_;

    for (TurnQueue& queue : queues_) queue.pop();
    guided_ = {};
    for (const Event& event : events) {
        base::remember(recent_, {ticks_, event});
        if (event.kind == Event::Kind::ate) note_meal(event.snake, event.item);
        if (event.kind == Event::Kind::crashed) moments_[event.snake].crashed_at = ticks_;
        if (event.kind == Event::Kind::swapped || event.kind == Event::Kind::jumped) {
            reorient(event.snake);
        }
    }
    return events;
}

void Round::jump_to(Game game, int progress) {
    game_ = std::move(game);
    progress_ = progress;
    queues_ = {};
    guided_ = {};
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

bool Round::is_waiting() const {
    return (relaxed_ || state().is_peaceful()) && in_grace_period() && state().can_move(0);
}

/// Whether the last turn of the queue would, as can happen in a tight spot by a portal.
bool Round::leads_into_neck(int snake, const TurnQueue& queue) const {
    const Snake& mover = state().snakes[snake];
    Pose head = mover.head().entering();
    Cell neck = mover.body[1].cell;
    bool doubles_back = false;
    for (const Turn turn : queue) {
        const auto to = state().board->next(turned(head, turn));
        if (!to) return false;
        doubles_back = to->cell == neck;
        neck = std::exchange(head, *to).cell;
    }
    return doubles_back;
}

/// The head is somewhere new. Turns that were meant for the old place are dropped, it is guided
/// away from an obstacle, and a person gets a moment to find it.
void Round::reorient(int snake) {
    const Turn way =
        std::ranges::max(all_turns, {}, [&](Turn turn) { return state().ease_of(snake, turn); });
    queues_[snake] = {};
    guided_[snake] = queues_[snake].push(way);
    moments_[snake].swerves = {};
    if (snake >= game_.rules().people || game_.over()) return;
    progress_ = 0;
    hold_left_ = std::min(hold_ticks, longest_hold_steps * step_length / pace());
}

/// In the grace period the queued turn is fatal, so any new choice takes its place, straight on
/// too. A guided turn gives way to the player's own.
TurnQueue Round::kept_turns(int snake) const {
    return in_grace_period() || guided_[snake] ? TurnQueue{} : queues_[snake];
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
