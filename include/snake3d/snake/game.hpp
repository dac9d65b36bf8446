// The grid rules: one turn for each snake goes in, one step comes out. There is no time here.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "snake3d/core/game.hpp"
#include "snake3d/core/random.hpp"
#include "snake3d/snake/position.hpp"
#include "snake3d/snake/setup.hpp"

namespace snake3d::snake {

using Turns = std::array<Turn, max_snakes>;

/// What a game in play holds besides its position.
struct Progress {
    core::Random random;
    int steps = 0;
    int meals = 0;

    bool operator==(const Progress&) const = default;
};

/// Stored replays are played through these rules, so a change here needs a new replay version.
class Game {
public:
    explicit Game(const Setup& setup) : Game(setup, starting_position(setup)) {}

    /// Plays on from any position, placing food if it has none.
    Game(const Setup& setup, Position position)
        : Game(setup, std::move(position), {core::Random(setup.seed)}) {}
    Game(const Setup& setup, Position position, const Progress& progress);

    /// Moves every living snake at once, in constant time. The game must not be over.
    void step(const Turns& turns);

    const Position& position() const { return position_; }
    const Progress& progress() const { return progress_; }
    core::Status status() const;
    bool over() const { return result_.has_value(); }

    /// The snake that won, once the game is over, if one did.
    std::optional<int> winner() const { return winner_; }

    /// Steps taken, with the one that crashed.
    int steps() const { return progress_.steps; }

    /// Food eaten by all snakes together, without bonuses.
    int meals() const { return progress_.meals; }

private:
    using Targets = std::array<std::optional<Pose>, max_snakes>;

    std::optional<core::Result> collision(int snake, const Turns& turns,
                                          const Targets& targets) const;
    void move_tail(int snake, Cell head_target);
    void move_head(int snake, Pose target);
    void serve_food();
    std::optional<Cell> draw_free_cell(std::optional<Cell> except);
    void judge();

    Position position_;
    Progress progress_;
    int people_;
    bool has_bonus_;
    std::optional<core::Result> result_;
    std::optional<int> winner_;
};

}  // namespace snake3d::snake
