// The grid rules: one turn for each snake goes in, one step comes out. There is no time here.
#pragma once

#include <array>
#include <optional>

#include "snake3d/core/game.hpp"
#include "snake3d/core/random.hpp"
#include "snake3d/snake/position.hpp"
#include "snake3d/snake/setup.hpp"

namespace snake3d::snake {

using Turns = std::array<Turn, max_snakes>;

/// Stored replays are played through these rules, so a change here needs a new replay version.
class Game {
public:
    explicit Game(const Setup& setup) : Game(setup, starting_position(setup)) {}

    /// Plays on from any position, placing food if it has none.
    Game(const Setup& setup, Position position);

    /// Moves every living snake at once, in constant time. The game must not be over.
    void step(const Turns& turns);

    const Position& position() const { return position_; }
    core::Status status() const;
    bool over() const { return result_.has_value(); }

    /// The snake that won, once the game is over, if one did.
    std::optional<int> winner() const { return winner_; }

    /// Steps taken, with the one that crashed.
    int steps() const { return steps_; }

    /// Food eaten by all snakes together, without bonuses.
    int meals() const { return meals_; }

private:
    using Targets = std::array<std::optional<Pose>, max_snakes>;

    std::optional<core::Result> collision(int snake, const Turns& turns,
                                          const Targets& targets) const;
    void move_tail(int snake, Cell head_target);
    void move_head(int snake, Pose target);
    void serve_food();
    std::optional<Cell> draw_free_cell(std::optional<Cell> except);
    void judge();
    void clear_away(int snake);

    Position position_;
    core::Random random_;
    int people_;
    bool has_bonus_;
    int steps_ = 0;
    int meals_ = 0;
    std::optional<core::Result> result_;
    std::optional<int> winner_;
};

}  // namespace snake3d::snake
