#include "snake3d/snake/round.hpp"

#include <algorithm>
#include <utility>

namespace snake3d::snake {
namespace {

using core::Sound;

constexpr int first_pace = 2 * 4;
constexpr int top_pace = 7 * 4;

/// A quick run of meals climbs a major scale.
constexpr std::array run_semitones{0, 2, 4, 5, 7, 9, 11, 12};

}  // namespace

Round::Round(const Setup& setup, Game game) : game_(std::move(game)) {
    reset_speed(setup);
}

void Round::reset_speed(const Setup& setup) {
    speed_ = setup.speed ? setup.speed : info(setup.mode).steady_speed;
}

bool Round::steer(int snake, Heading bearing) {
    const Heading last = kept_turns(snake).final_heading(position().snakes[snake].bearing);
    const auto turn = turn_between(last, bearing);
    return turn && steer(snake, *turn);
}

bool Round::steer(int snake, Turn turn) {
    if (game_.over() || position().snakes[snake].crash) return false;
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
    if (at_the_brink()) {
        ++ticks_at_the_brink_;
    } else if (progress_ < step_length) {
        progress_ += pace();
    }
}

bool Round::step_is_due() const {
    if (game_.over() || progress_ < step_length) return false;
    if (!at_the_brink()) return true;
    return ticks_at_the_brink_ >= grace_ticks && !(mercy_ == Mercy::relaxed && can_escape());
}

core::Cues Round::step() {
    const std::optional<Cell> food = position().food;
    std::array<int, max_snakes> scores{};
    for (int i = 0; i < position().snake_count(); ++i) scores[i] = position().snakes[i].score;

    game_.step(next_turns());
    progress_ = ticks_at_the_brink_ > 0 || game_.over() ? 0 : progress_ - step_length;
    ticks_at_the_brink_ = 0;
    stepped_at_ = ticks_;

    core::Cues cues;
    for (int i = 0; i < position().snake_count(); ++i) {
        queues_[i].pop();
        const Snake& snake = position().snakes[i];
        if (snake.score > scores[i]) {
            const Sound sound = snake.head().cell == food ? Sound::eat : Sound::bonus;
            cues.push_back(note_meal(i, snake.score - scores[i], sound));
        }
        if (snake.crash && snake.crash->step == game_.steps()) {
            moments_[i].crashed_at = ticks_;
            cues.push_back({Sound::crash, pan_of(i)});
        }
    }
    if (game_.over() && game_.status().result == core::Result::won) cues.push_back({Sound::win});
    return cues;
}

void Round::jump_to(Game game, int progress) {
    game_ = std::move(game);
    progress_ = progress;
    queues_ = {};
    moments_ = {};
    stepped_at_ = ticks_;
    ticks_at_the_brink_ = 0;
}

Course Round::course(int snake) const {
    const Snake& mover = position().snakes[snake];
    if (mover.crash) return {mover.head(), true};
    const Turn turn = game_.over() ? Turn::none : queues_[snake].front();
    return {{mover.head().cell, mover.head().heading, turn},
            position().obstacle(snake, turn).has_value()};
}

Turns Round::next_turns() const {
    Turns turns{};
    for (int i = 0; i < position().snake_count(); ++i) {
        if (!position().snakes[i].crash) turns[i] = queues_[i].front();
    }
    return turns;
}

int Round::pace() const {
    return speed_ ? 4 * *speed_ : std::min(first_pace + game_.meals(), top_pace);
}

bool Round::at_the_brink() const {
    return progress_ >= step_length && position().snake_count() == 1 && course(0).blocked;
}

bool Round::can_escape() const {
    return std::ranges::any_of(all_turns, [&](Turn turn) { return !position().obstacle(0, turn); });
}

/// At the brink the queued turn is fatal, so any new choice takes its place, straight on too.
TurnQueue Round::kept_turns(int snake) const {
    return at_the_brink() ? TurnQueue{} : queues_[snake];
}

void Round::change_course(int snake, const TurnQueue& queue) {
    const Course before = course(snake);
    queues_[snake] = queue;
    const Course after = course(snake);
    if (after.through == before.through) return;
    auto& swerves = moments_[snake].swerves;
    swerves = {Swerve{ticks_, game_.steps(), std::min(progress_, step_length), before, after,
                      position().snakes[snake].just_grew()},
               swerves[0]};
}

core::Cue Round::note_meal(int snake, int points, Sound sound) {
    std::optional<Meal>& meal = moments_[snake].meal;
    const Board& board = *position().board;
    const bool quick = meal && game_.steps() - meal->step <= (board.width() + board.height()) / 2;
    const int run = quick ? std::min<int>(meal->run + 1, run_semitones.size() - 1) : 0;
    meal = Meal{ticks_, game_.steps(),       position().snakes[snake].head().cell,
                points, sound == Sound::eat, run};
    return {sound, pan_of(snake), run_semitones[run]};
}

int Round::pan_of(int snake) const {
    const Board& board = *position().board;
    if (board.shape() == Shape::cube) return 0;  // The camera keeps the head in the middle.
    return core::pan_at(2 * board.spot_of(position().snakes[snake].head().cell).x + 1,
                        2 * board.width());
}

}  // namespace snake3d::snake
