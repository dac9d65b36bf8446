#include "screen/screen_player.hpp"

#include <algorithm>
#include <cmath>

#include "screen/judgement.hpp"

namespace snake3d::test {

using namespace snake;

namespace {

/// It acts on what the screen showed this long ago.
constexpr int delay_ms = 250;

/// It aims its key at this point of the head's way through a cell.
constexpr float aim = 0.3F;

/// Of the two arrows that turn a snake with that bearing, the one more like the step on screen.
Heading arrow_for(const Board& board, const Sight& sight, Pose leaving, Heading bearing) {
    const glm::vec3 from = centre_of(board, leaving.cell);
    const glm::vec2 shown = sight.direction(from, step_from(board, leaving));
    const Heading right = turned(bearing, Turn::right);
    return glm::dot(shown, glm::vec2{offset(right).x, offset(right).y}) > 0 ? right
                                                                            : opposite(right);
}

}  // namespace

std::optional<Heading> ScreenPlayer::watch(const Round& round, const scene::Frame& frame,
                                           int milliseconds) {
    remember(round, frame, milliseconds);
    const Glimpse& seen = glimpses_.front();
    const int moving_ms = std::max(0, milliseconds - seen.milliseconds - seen.hold_ms);
    // Like a person, it reckons where the head has got to by now.
    const int step = static_cast<int>(std::floor(seen.travelled + seen.pace * moving_ms - aim));
    intended_.erase(intended_.begin(), intended_.lower_bound(seen.state->steps));
    if (!seen.waiting) {
        if (step >= seen.state->steps && !intended_.contains(step))
            decide(seen, step, milliseconds);
    } else if (presses_.empty() && seen.milliseconds > pressed_at_) {
        intended_.clear();
        decide(seen, seen.state->steps, milliseconds);
    }

    if (presses_.empty() || presses_.front().milliseconds > milliseconds) return std::nullopt;
    const Heading arrow = presses_.front().arrow;
    presses_.pop_front();
    pressed_at_ = milliseconds;
    return arrow;
}

void ScreenPlayer::remember(const Round& round, const scene::Frame& frame, int milliseconds) {
    const bool same_step =
        !glimpses_.empty() && glimpses_.back().state->steps == round.state().steps;
    const float progress = static_cast<float>(round.progress()) / Round::step_length;
    glimpses_.push_back(
        {milliseconds, same_step ? glimpses_.back().state : std::make_shared<State>(round.state()),
         Sight(*round.state().board, frame), round.state().steps + std::min(progress, 1.0F),
         round.pace() / 4000.0F, round.hold_left() * base::tick_ms, round.is_waiting()});
    while (glimpses_.size() > 1 && glimpses_[1].milliseconds <= milliseconds - delay_ms) {
        glimpses_.pop_front();
    }
}

void ScreenPlayer::decide(const Glimpse& seen, int step, int milliseconds) {
    const Board& board = *seen.state->board;
    const Snake& snake = seen.state->snakes.front();
    Reckoning head{snake.head().entering(), snake.bearing, {}};
    for (int made = seen.state->steps; made < step; ++made) {
        const Turn turn = intended_[made];
        const auto next = board.next(turned(head.pose, turn));
        if (!next) break;
        head.trail.push_back(head.pose.cell);
        head.pose = *next;
        head.bearing = turned(head.bearing, turn);
    }

    const Turn turn = intended_[step] =
        choose_turn(*seen.state, seen.sight, head, reflexes_.fetches_gem);
    if (turn == Turn::none) return;
    const bool slips = random_.below(1000) < reflexes_.slips_per_thousand;
    presses_.push_back({arrow_for(board, seen.sight, turned(head.pose, turn), head.bearing),
                        milliseconds + (slips ? static_cast<int>(0.9F / seen.pace) : 0)});
}

Game play_by_sight(const snake::Setup& setup, Reflexes reflexes, int meals, int max_steps,
                   ViewOptions options) {
    Screening screening(setup, options);
    ScreenPlayer player(reflexes);
    Round& round = screening.round();
    while (!round.game().over() && round.state().snakes.front().eaten < meals &&
           round.game().steps() < max_steps) {
        const auto arrow = player.watch(round, screening.frame(), screening.milliseconds());
        if (arrow) round.steer(0, *arrow);
        screening.next_frame();
    }
    return round.game();
}

}  // namespace snake3d::test
