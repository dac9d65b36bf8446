// The rules of Breakout.
#pragma once

#include <utility>

#include "snake3d/base/game.hpp"
#include "snake3d/base/random.hpp"
#include "snake3d/breakout/state.hpp"

namespace snake3d::breakout {

class Breakout {
public:
    static constexpr base::Size field = breakout::field;

    /// Plays on from `state`. The seed chooses the pick-ups.
    explicit Breakout(base::Seed seed, State state = {})
        : state_(std::move(state)), random_(seed) {}

    /// Does nothing once the game is over.
    base::Cues tick(const base::Input& input);

    base::Status status() const { return {state_.result, {state_.score}}; }
    const State& state() const { return state_; }

private:
    void move_paddle(const base::Input& input);
    void move_ball(base::Body& ball);
    bool bounce_off_edge(base::Body& ball, base::Vec next);
    bool bounce_off_brick(base::Body& ball, base::Vec next);
    void bounce_off_paddle(base::Body& ball);
    void break_brick(const Brick& brick);
    void drop(Power power, const Brick& from);
    void move_pick_ups();
    void grant(Power power);
    void remove_lost_balls();
    void finish_wall();
    void await_serve();
    void sound(base::Sound sound, base::Vec at, int semitones = 0);

    State state_;
    base::Random random_;
    base::Cues cues_;  ///< Gathered during a tick.
};

static_assert(base::Simulation<Breakout>);

}  // namespace snake3d::breakout
