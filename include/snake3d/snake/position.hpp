// Everything that a player can see on the board.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "snake3d/core/game.hpp"
#include "snake3d/snake/board.hpp"
#include "snake3d/snake/occupancy.hpp"

namespace snake3d::snake {

struct Segment {
    Cell cell = 0;
    Heading heading{};  ///< On entering the cell.
    Turn turn{};        ///< Taken in the cell. A living head has not taken one yet.

    bool operator==(const Segment&) const = default;
};

struct Crash {
    core::Result cause{};
    int step = 0;  ///< The number of the step that failed, from 1.

    bool operator==(const Crash&) const = default;
};

struct Snake {
    std::deque<Segment> body;  ///< Head first. A crashed snake keeps the body that it had.
    /// The first heading plus every turn since: the heading as the player sees it. It differs from
    /// the head's own only on the cube, whose faces each have their own "up".
    Heading bearing{};
    std::optional<Segment> vacated;  ///< What the tail left in the last step, if it moved.
    int score = 0;
    std::optional<Crash> crash;

    const Segment& head() const { return body.front(); }
    int length() const { return static_cast<int>(body.size()); }
    bool just_grew() const { return !vacated && score > 0; }
    bool operator==(const Snake&) const = default;
};

struct Bonus {
    static constexpr int top_worth = 5;

    Cell cell = 0;
    int lifetime = 0;
    int steps_left = 0;

    int worth() const { return (top_worth * steps_left + lifetime - 1) / lifetime; }
    bool operator==(const Bonus&) const = default;
};

struct Position {
    /// Lays the snakes on the board, with no food yet.
    Position(std::shared_ptr<const Board> on_board, std::vector<Snake> with_snakes);

    /// Where a snake's head goes if it takes that turn, or nothing at a wall.
    std::optional<Pose> ahead(int snake, Turn turn) const {
        const Segment& head = snakes[snake].head();
        return board->next({head.cell, turned(head.heading, turn)});
    }

    /// What that turn would hit, if every tail moves on.
    std::optional<core::Result> obstacle(int snake, Turn turn) const;

    /// Marks the cells under a snake as its own, or as free again.
    void lay(int snake);
    void lift(const Snake& snake);

    int snake_count() const { return static_cast<int>(snakes.size()); }

    std::shared_ptr<const Board> board;
    std::vector<Snake> snakes;
    Occupancy cells;
    std::optional<Cell> food;  ///< Missing only when the board is full.
    std::optional<Bonus> bonus;
};

/// A snake of `length` cells that lies straight behind `head`. There must be room for it.
Snake straight_snake(const Board& board, Pose head, int length);

}  // namespace snake3d::snake
