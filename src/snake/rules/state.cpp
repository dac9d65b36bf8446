#include "snake3d/snake/rules/state.hpp"

#include <utility>

#include "snake3d/snake/rules/board/reach.hpp"

namespace snake3d::snake {
namespace {

std::vector<Pose> heads_of(const std::vector<Snake>& snakes) {
    std::vector<Pose> heads(snakes.size());
    std::ranges::transform(snakes, heads.begin(),
                           [](const Snake& s) { return s.head().entering(); });
    return heads;
}

}  // namespace

State::State(std::shared_ptr<const Board> on_board, std::vector<Snake> with_snakes,
             bool food_in_dead_ends)
    : board(std::move(on_board)),
      snakes(std::move(with_snakes)),
      cells((food_in_dead_ends ? reachable_cells : cells_in_play)(*board, heads_of(snakes))) {
    for (int i = 0; i < snake_count(); ++i) lay(i);
}

int State::living_count() const {
    return static_cast<int>(std::ranges::count_if(snakes, [](const Snake& s) { return !s.crash; }));
}

void State::lay(int snake) {
    for (const Segment& segment : snakes[snake].body) cells.occupy(segment.cell, snake);
}

void State::lift(const Snake& snake) {
    for (const Segment& segment : snake.body) cells.vacate(segment.cell);
}

std::optional<Turn> State::turn_onto(int snake, Pose pose) const {
    for (const Turn turn : all_turns) {
        if (ahead(snake, turn) == pose) return turn;
    }
    return std::nullopt;
}

bool State::can_move(int snake) const {
    return std::ranges::any_of(all_turns, [&](Turn turn) { return !obstacle(snake, turn); });
}

int State::ease_of(int snake, Turn turn) const {
    if (obstacle(snake, turn)) return 0;
    const Pose target = ahead(snake, turn).value();
    const auto is_free_way = [&](Turn then) {
        return !obstacle_at(snake, board->next(turned(target, then)));
    };
    if (std::ranges::none_of(all_turns, is_free_way)) return 1;
    const Item* item = item_at(target.cell);
    return item != nullptr && item->kind == ItemKind::toadstool ? 2 : 3;
}

bool State::has_finished(int snake) const {
    const Item* burrow = first(ItemKind::burrow);
    return has_eaten_goal(snake) &&
           (burrow != nullptr ? burrow->cell == snakes[snake].head().cell : rules.goal.has_value());
}

Snake straight_snake(const Board& board, Pose head, int length) {
    Snake snake{.bearing = head.heading};
    for (Pose pose = head;; pose = opposite(board.next(opposite(pose)).value())) {
        snake.body.push_back({pose.cell, pose.heading, Turn::none, pose.face});
        if (snake.length() == length) break;
    }
    return snake;
}

}  // namespace snake3d::snake
