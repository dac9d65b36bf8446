// The grid rules: one turn for each snake goes in, one step comes out. There is no time here.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "snake3d/base/game.hpp"
#include "snake3d/base/random.hpp"
#include "snake3d/snake/rules/setup.hpp"
#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

using Turns = std::array<Turn, max_snakes>;

/// Stored replays are played through these rules, so a change here needs a new replay version.
class Game {
public:
    explicit Game(const Setup& setup) : Game(setup, starting_state(setup)) {}

    /// Plays on from any state, with the setup's rules and seed, placing food if there is none.
    Game(const Setup& setup, State state);

    /// Moves every living snake at once, in constant time, and tells what happened.
    /// The game must not be over.
    const Events& step(const Turns& turns);

    const Rules& rules() const { return rules_; }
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
    using Targets = std::array<std::optional<Pose>, max_snakes>;

    std::optional<base::Result> collision(int snake, const Turns& turns,
                                          const Targets& targets) const;
    void move_tail(int snake, Cell head_target);
    void move_head(int snake, Pose target);
    void serve_food();
    void place(Item item);
    void judge();

    Rules rules_;
    State state_;
    Events events_;  // Of the last step.
};

}  // namespace snake3d::snake
