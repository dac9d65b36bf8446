#include "snake3d/snake/timeline.hpp"

#include <algorithm>
#include <utility>

namespace snake3d::snake {
namespace {

constexpr int max_checkpoints = 1024;

Setup validated(Setup setup) {
    validate(setup);
    return setup;
}

}  // namespace

Timeline::Timeline(Setup setup)
    : setup_(validated(std::move(setup))), start_(starting_position(setup_)) {
    remember(Game(setup_, start_));
}

Turns Timeline::turns_at(int step) const {
    Turns turns{};
    for (int i = 0; i < max_snakes; ++i) {
        turns[i] = static_cast<Turn>((steps_[step] >> (2 * i)) & 3);
    }
    return turns;
}

void Timeline::push(const Turns& turns) {
    int packed = 0;
    for (int i = 0; i < setup_.snake_count(); ++i) packed |= static_cast<int>(turns[i]) << (2 * i);
    steps_.push_back(static_cast<std::uint8_t>(packed));
}

void Timeline::truncate(int steps) {
    steps_.resize(std::clamp(steps, 0, size()));
    while (checkpoints_.back().progress.steps > size()) checkpoints_.pop_back();
}

Game Timeline::game_at(int step) {
    step = std::clamp(step, 0, size());
    const int known = static_cast<int>(checkpoints_.size());
    Game game = restore(checkpoints_[std::min(step / spacing_, known - 1)]);
    while (game.steps() < step) {
        game.step(turns_at(game.steps()));
        if (game.over()) break;
        if (game.steps() == checkpoints_.back().progress.steps + spacing_) remember(game);
    }
    return game;
}

void Timeline::remember(const Game& game) {
    if (std::ssize(checkpoints_) == max_checkpoints) {
        spacing_ *= 2;
        std::erase_if(checkpoints_,
                      [&](const Checkpoint& old) { return old.progress.steps % spacing_ != 0; });
    }
    const Position& position = game.position();
    std::vector<Stub> stubs;
    for (const Snake& snake : position.snakes) {
        stubs.push_back({snake, snake.length()});
        stubs.back().snake.body = std::deque{snake.body.back()};
    }
    checkpoints_.push_back({game.progress(), std::move(stubs), position.food, position.bonus});
}

Game Timeline::restore(const Checkpoint& checkpoint) const {
    // Which cells are playable was settled at the start, so the snakes move on that position.
    Position position = start_;
    for (const Snake& snake : position.snakes) position.lift(snake);
    for (int i = 0; i < position.snake_count(); ++i) {
        position.snakes[i] = regrow(checkpoint, i);
        if (!position.snakes[i].crash) position.lay(i);
    }
    position.food = checkpoint.food;
    position.bonus = checkpoint.bonus;
    return {setup_, std::move(position), checkpoint.progress};
}

Snake Timeline::regrow(const Checkpoint& checkpoint, int snake) const {
    Snake grown = checkpoint.stubs[snake].snake;
    const int length = checkpoint.stubs[snake].length;
    const int moves = grown.crash ? grown.crash->step - 1 : checkpoint.progress.steps;
    // Before the first step a snake lies straight.
    for (int step = moves - length + 1; step < moves; ++step) {
        Segment& front = grown.body.front();
        front.turn = step < 0 ? Turn::none : turns_at(step)[snake];
        const Pose to = start_.board->next({front.cell, turned(front.heading, front.turn)}).value();
        grown.body.push_front({to.cell, to.heading});
    }
    if (grown.crash) grown.body.front().turn = turns_at(moves)[snake];
    return grown;
}

}  // namespace snake3d::snake
