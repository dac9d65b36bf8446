#include "snake3d/snake/game.hpp"

#include <algorithm>
#include <utility>

namespace snake3d::snake {
namespace {

using core::Result;

constexpr int meals_per_bonus = 5;

/// Long enough to cross any board, though not for full points.
int bonus_lifetime(const Board& board) {
    const int across = board.width() + board.height();
    return std::max(15, board.shape() == Shape::cube ? 2 * across : across);
}

/// The living snake with the highest score, unless that is shared.
std::optional<int> leading_survivor(const std::vector<Snake>& snakes) {
    std::optional<int> leader;
    int best = -1;
    for (int i = 0; i < std::ssize(snakes); ++i) {
        if (snakes[i].crash || snakes[i].score < best) continue;
        leader = snakes[i].score > best ? std::optional(i) : std::nullopt;
        best = snakes[i].score;
    }
    return leader;
}

}  // namespace

Game::Game(const Setup& setup, Position position, const Progress& progress)
    : position_(std::move(position)),
      progress_(progress),
      people_(setup.players),
      has_bonus_(info(setup.mode).has_bonus) {
    if (!position_.food) position_.food = draw_free_cell(std::nullopt);
}

void Game::step(const Turns& turns) {
    ++progress_.steps;
    const int count = position_.snake_count();
    std::vector<Snake>& snakes = position_.snakes;

    // Every snake is judged against the same position, so their order gives none an edge.
    Targets targets;
    for (int i = 0; i < count; ++i) {
        if (!snakes[i].crash) targets[i] = position_.ahead(i, turns[i]);
    }
    bool crashed = false;
    for (int i = 0; i < count; ++i) {
        if (snakes[i].crash) continue;
        snakes[i].body.front().turn = turns[i];
        snakes[i].bearing = turned(snakes[i].bearing, turns[i]);
        if (const auto cause = collision(i, turns, targets)) {
            snakes[i].crash = Crash{*cause, steps()};
            crashed = true;
        }
    }

    for (int i = 0; i < count; ++i) {
        if (!snakes[i].crash) {
            move_tail(i, targets[i]->cell);
        } else if (count > 1 && snakes[i].crash->step == steps()) {
            position_.lift(snakes[i]);
        }
    }
    for (int i = 0; i < count; ++i) {
        if (!snakes[i].crash) move_head(i, *targets[i]);
    }

    if (position_.bonus && --position_.bonus->steps_left == 0) position_.bonus.reset();
    if (!position_.food) serve_food();
    if (crashed || !position_.food) judge();
}

core::Status Game::status() const {
    core::Status status{.result = result_};
    for (const Snake& snake : position_.snakes) status.scores.push_back(snake.score);
    return status;
}

std::optional<Result> Game::collision(int snake, const Turns& turns, const Targets& targets) const {
    if (const auto cause = position_.obstacle(snake, turns[snake])) return cause;
    const Cell cell = targets[snake]->cell;
    for (int other = 0; other < position_.snake_count(); ++other) {
        if (other == snake || !targets[other]) continue;
        const bool heads_meet = targets[other]->cell == cell;
        const bool tail_stays =
            position_.cells.owner(cell) == other && targets[other]->cell == position_.food;
        if (heads_meet || tail_stays) return Result::rival;
    }
    return std::nullopt;
}

void Game::move_tail(int snake, Cell head_target) {
    Snake& mover = position_.snakes[snake];
    if (head_target == position_.food) {
        mover.vacated.reset();
        return;
    }
    mover.vacated = mover.body.back();
    mover.body.pop_back();
    position_.cells.vacate(mover.vacated->cell);
}

void Game::move_head(int snake, Pose target) {
    Snake& mover = position_.snakes[snake];
    mover.body.push_front({target.cell, target.heading});
    position_.cells.occupy(target.cell, snake);
    if (target.cell == position_.food) {
        ++mover.score;
        ++progress_.meals;
        position_.food.reset();
    } else if (position_.bonus && target.cell == position_.bonus->cell) {
        mover.score += position_.bonus->worth();
        position_.bonus.reset();
    }
}

void Game::serve_food() {
    std::optional<Bonus>& bonus = position_.bonus;
    if (position_.cells.free_count() <= 1) bonus.reset();  // The food needs its cell.
    position_.food = draw_free_cell(bonus ? std::optional(bonus->cell) : std::nullopt);

    if (!has_bonus_ || !position_.food || meals() % meals_per_bonus != 0) return;
    if (const auto cell = draw_free_cell(position_.food)) {
        const int lifetime = bonus_lifetime(*position_.board);
        bonus = Bonus{*cell, lifetime, lifetime};
    }
}

std::optional<Cell> Game::draw_free_cell(std::optional<Cell> except) {
    const int choices = position_.cells.free_count() - (except ? 1 : 0);
    if (choices <= 0) return std::nullopt;
    const int k = progress_.random.below(choices);
    const Cell cell = position_.cells.kth_free(k);
    return except && cell >= *except ? position_.cells.kth_free(k + 1) : cell;
}

void Game::judge() {
    const std::vector<Snake>& snakes = position_.snakes;
    const auto lives = [](const Snake& snake) { return !snake.crash; };
    const bool person_lives = std::any_of(snakes.begin(), snakes.begin() + people_, lives);
    const bool last_alive = snakes.size() > 1 && std::ranges::count_if(snakes, lives) == 1;
    if (person_lives && !last_alive && position_.food) return;

    winner_ = leading_survivor(snakes);
    if (person_lives) {
        // A person who shares the lead has won; one behind two level rivals has not.
        const auto standing = [](const Snake& snake) { return snake.crash ? -1 : snake.score; };
        const auto first_leader = std::ranges::max_element(snakes, {}, standing) - snakes.begin();
        result_ = first_leader < people_ ? Result::won : Result::rival;
        return;
    }
    const auto crash_step = [](const Snake& snake) { return snake.crash->step; };
    result_ = std::ranges::max_element(snakes.begin(), snakes.begin() + people_, {}, crash_step)
                  ->crash->cause;
}

}  // namespace snake3d::snake
