// The grid rules: one turn for each snake goes in, one step comes out. There is no time here.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "snake3d/base/game.hpp"
#include "snake3d/snake/rules/setup.hpp"
#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

using Turns = std::array<Turn, max_snakes>;

/// Stored replays are played through these rules, so a change here needs a new replay version.
class Game {
public:
    explicit Game(const Setup& setup) : Game(setup, starting_state(setup)) {}

    /// Plays on from any state, with the setup's rules and seed. Before the first step, it serves
    /// the food that the state lacks.
    Game(const Setup& setup, State state);

    /// Moves every living snake at once, and tells what happened.
    /// The game must not be over.
    const Events& step(const Turns& turns);

    const Rules& rules() const { return state_.rules; }
    const State& state() const { return state_; }
    base::Status status() const;
    bool over() const { return state_.result.has_value(); }
    std::optional<int> winner() const { return state_.winner; }
    int steps() const { return state_.steps; }
    int meals() const { return state_.meals; }

    /// The pace that the rules ask for, in quarter cells a second.
    int pace() const;

    /// The sum of the steps' lengths at that pace. Pauses, holds and dashing have no part in it.
    base::Duration race_time() const;

private:
    State state_;
    Events events_;  // Of the last step.
};

/// The position after one snake has gone along a route while all else stands still. What it picks
/// up has its effect, but nothing is left to chance, so nothing new appears.
State preview(State state, int snake, std::span<const Pose> route);

}  // namespace snake3d::snake
