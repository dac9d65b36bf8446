#include "snake3d/snake/rules/state.hpp"

#include <utility>

namespace snake3d::snake {
namespace {

std::vector<Cell> cells_under(const std::vector<Snake>& snakes) {
    std::vector<Cell> cells;
    for (const Snake& snake : snakes) {
        for (const Segment& segment : snake.body) cells.push_back(segment.cell);
    }
    return cells;
}

}  // namespace

State::State(std::shared_ptr<const Board> on_board, std::vector<Snake> with_snakes)
    : board(std::move(on_board)),
      snakes(std::move(with_snakes)),
      cells(board->reachable_from(cells_under(snakes))) {
    for (int i = 0; i < snake_count(); ++i) lay(i);
}

void State::lay(int snake) {
    for (const Segment& segment : snakes[snake].body) cells.occupy(segment.cell, snake);
}

void State::lift(const Snake& snake) {
    for (const Segment& segment : snake.body) cells.vacate(segment.cell);
}

std::optional<base::Result> State::obstacle(int snake, Turn turn) const {
    const auto target = ahead(snake, turn);
    if (!target) return base::Result::wall;
    const auto owner = cells.owner(target->cell);
    if (!owner || snakes[*owner].body.back().cell == target->cell) return std::nullopt;
    return *owner == snake ? base::Result::self : base::Result::rival;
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
