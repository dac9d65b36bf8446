// All that changes in a game, as one copyable value.
#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "snake3d/base/game.hpp"
#include "snake3d/base/random.hpp"
#include "snake3d/base/time.hpp"
#include "snake3d/snake/rules/board/board.hpp"
#include "snake3d/snake/rules/item.hpp"
#include "snake3d/snake/rules/occupancy.hpp"
#include "snake3d/snake/rules/rules.hpp"

namespace snake3d::snake {

struct Segment {
    Cell cell = 0;
    Heading heading{};  ///< On entering the cell.
    Turn turn{};        ///< Taken in the cell. A living head has not taken one yet.

    std::uint8_t face = 0;  ///< That it lay on as it entered.

    Pose entering() const { return {cell, heading, face}; }
    Pose leaving() const { return turned(entering(), turn); }
    bool operator==(const Segment&) const = default;
};

struct Crash {
    base::Result cause{};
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
    int eaten = 0;  ///< Foods, which count toward a goal whatever becomes of the score.
    bool has_gem = false;
    bool waiting = false;  ///< A peaceful snake that a wall kept from moving in the last step.

    const Segment& head() const { return body.front(); }
    int length() const { return static_cast<int>(body.size()); }
    bool just_grew() const { return !vacated && !waiting && eaten > 0; }
    bool operator==(const Snake&) const = default;
};

struct State {
    /// Lays the snakes on the board, with no food yet.
    State(std::shared_ptr<const Board> on_board, std::vector<Snake> with_snakes,
          bool food_in_dead_ends = false);

    /// Where a snake's head goes if it takes that turn, or nothing at a wall.
    std::optional<Pose> ahead(int snake, Turn turn) const {
        return board->next(turned(snakes[snake].head().entering(), turn));
    }

    /// The turn that takes it there, if one does.
    std::optional<Turn> turn_onto(int snake, Pose pose) const;

    /// What that turn would hit, if every tail moves on.
    std::optional<base::Result> obstacle(int snake, Turn turn) const {
        return obstacle_at(snake, ahead(snake, turn));
    }
    std::optional<base::Result> obstacle_at(int snake, const std::optional<Pose>& target) const {
        if (!target || cells.is_blocked(target->cell)) return base::Result::wall;
        const auto owner = cells.owner(target->cell);
        if (!owner || is_peaceful() || snakes[*owner].body.back().cell == target->cell) return {};
        return *owner == snake ? base::Result::self : base::Result::rival;
    }
    bool can_move(int snake) const;

    /// Ranks the ways on: 0 for a crash, 1 into a trap, 2 onto a toadstool, and 3 for a free way.
    int ease_of(int snake, Turn turn) const;

    bool is_peaceful() const { return rules.twists.has(Twist::peaceful); }

    /// Whether a snake has eaten all that the round asks for, which may be nothing.
    bool has_eaten_goal(int snake) const { return snakes[snake].eaten >= rules.goal.value_or(0); }

    /// Whether it has also gone into the burrow, if there is one. With neither, none ever has.
    bool has_finished(int snake) const;

    /// Marks the cells under a snake as its own, or as free again.
    void lay(int snake);
    void lift(const Snake& snake);

    /// Takes the last segment off a snake, and frees its cell.
    void draw_in_tail(Snake& snake) {
        cells.vacate(snake.body.back().cell);
        snake.vacated = snake.body.back();
        snake.body.pop_back();
    }

    /// Free, and with no item.
    bool is_empty(Cell cell) const { return cells.is_free(cell) && item_at(cell) == nullptr; }

    const Item* item_at(Cell cell) const {
        const auto found = std::ranges::find(items, cell, &Item::cell);
        return found == items.end() ? nullptr : &*found;
    }
    const Item* first(ItemKind kind) const {
        const auto found = std::ranges::find(items, kind, &Item::kind);
        return found == items.end() ? nullptr : &*found;
    }
    /// The oldest food. There is none once the board is full or the goal has been eaten.
    std::optional<Cell> food() const {
        const Item* item = first(ItemKind::food);
        return item != nullptr ? std::optional(item->cell) : std::nullopt;
    }
    bool has_food_at(Cell cell) const {
        const Item* item = item_at(cell);
        return item != nullptr && item->kind == ItemKind::food && !item->locked;
    }

    int snake_count() const { return static_cast<int>(snakes.size()); }
    int living_count() const;

    std::shared_ptr<const Board> board;
    Rules rules;
    std::vector<Snake> snakes;
    Occupancy cells;
    std::vector<Item> items;  ///< Each on a cell of its own. Only the burrow is ever under a snake.
    std::vector<Cell> walls;  ///< Raised during the round, oldest first.
    base::Random random{0};
    /// The race time up to the last meal, and that meal's step: the pace changes only then.
    base::Duration time_at_meal{};
    int step_of_meal = 0;
    int steps = 0;  ///< With the one that crashed.
    int meals = 0;  ///< Food eaten by all snakes together, without bonuses.
    std::optional<base::Result> result;
    std::optional<int> winner;  ///< Set with the result, if one snake won.
};

/// A snake of `length` cells that lies straight behind `head`. There must be room for it.
Snake straight_snake(const Board& board, Pose head, int length);

}  // namespace snake3d::snake
