// The rules of Breakout.
#pragma once

#include <utility>

#include "snake3d/breakout/state.hpp"
#include "snake3d/core/game.hpp"
#include "snake3d/core/random.hpp"

namespace snake3d::breakout {

class Game {
public:
    static constexpr core::Size field = breakout::field;

    /// Plays on from `state`. The seed chooses the pick-ups.
    explicit Game(core::Seed seed, State state = {}) : state_(std::move(state)), random_(seed) {}

    /// Does nothing once the game is over.
    core::Cues tick(const core::Input& input);

    core::Status status() const { return {state_.result, {state_.score}}; }
    const State& state() const { return state_; }

private:
    void move_paddle(const core::Input& input);
    void move_ball(core::Body& ball);
    bool bounce_off_edge(core::Body& ball, core::Vec next);
    bool bounce_off_brick(core::Body& ball, core::Vec next);
    void bounce_off_paddle(core::Body& ball);
    void break_brick(const Brick& brick);
    void drop(Power power, const Brick& from);
    void move_pick_ups();
    void grant(Power power);
    void remove_lost_balls();
    void finish_wall();
    void await_serve();
    void sound(core::Sound sound, core::Vec at, int semitones = 0);

    State state_;
    core::Random random_;
    core::Cues cues_;  ///< Gathered during a tick.
};

static_assert(core::Game<Game>);

}  // namespace snake3d::breakout
