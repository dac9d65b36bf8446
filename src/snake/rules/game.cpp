#include "snake3d/snake/rules/game.hpp"

#include <algorithm>
#include <utility>

namespace snake3d::snake {
namespace {

using base::Result;

constexpr int first_pace = 2 * 4;
constexpr int meals_per_bonus = 5;

constexpr int shortest_bonus = 15;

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

Game::Game(const Setup& setup, State state) : rules_(rules_of(setup)), state_(std::move(state)) {
    state_.random = base::Random(setup.seed);
    if (!state_.food()) place({ItemKind::food});
}

const Events& Game::step(const Turns& turns) {
    events_.clear();
    ++state_.steps;
    const int count = state_.snake_count();
    std::vector<Snake>& snakes = state_.snakes;

    // Every snake is judged against the same position, so their order gives none an edge.
    Targets targets;
    for (int i = 0; i < count; ++i) {
        if (!snakes[i].crash) targets[i] = state_.ahead(i, turns[i]);
    }
    for (int i = 0; i < count; ++i) {
        if (snakes[i].crash) continue;
        snakes[i].body.front().turn = turns[i];
        snakes[i].bearing = turned(snakes[i].bearing, turns[i]);
        if (const auto cause = collision(i, turns, targets)) {
            snakes[i].crash = Crash{*cause, steps()};
            events_.push_back({Event::Kind::crashed, i});
        }
    }

    for (int i = 0; i < count; ++i) {
        if (!snakes[i].crash) {
            move_tail(i, targets[i]->cell);
        } else if (count > 1 && snakes[i].crash->step == steps()) {
            state_.lift(snakes[i]);
        }
    }
    for (int i = 0; i < count; ++i) {
        if (!snakes[i].crash) move_head(i, *targets[i]);
    }

    for (auto item = state_.items.begin(); item != state_.items.end();) {
        item = item->lifetime > 0 && --item->steps_left == 0 ? state_.items.erase(item) : item + 1;
    }
    if (events_.empty()) return events_;
    if (!state_.food()) serve_food();
    judge();
    if (state_.result == Result::won) events_.push_back({Event::Kind::won, winner().value_or(0)});
    return events_;
}

base::Status Game::status() const {
    base::Status status{.result = state_.result};
    for (const Snake& snake : state_.snakes) status.scores.push_back(snake.score);
    return status;
}

int Game::pace() const {
    return rules_.speed ? 4 * *rules_.speed : std::min(first_pace + meals(), 4 * rules_.top_speed);
}

base::Duration Game::race_time() const {
    const base::Duration step_time = base::Duration(std::chrono::seconds(4)) / pace();
    return state_.time_at_meal + (steps() - state_.step_of_meal) * step_time;
}

std::optional<Result> Game::collision(int snake, const Turns& turns, const Targets& targets) const {
    if (const auto cause = state_.obstacle(snake, turns[snake])) return cause;
    const Cell cell = targets[snake]->cell;
    for (int other = 0; other < state_.snake_count(); ++other) {
        if (other == snake || !targets[other]) continue;
        const bool heads_meet = targets[other]->cell == cell;
        const bool tail_stays =
            state_.cells.owner(cell) == other && state_.has_food_at(targets[other]->cell);
        if (heads_meet || tail_stays) return Result::rival;
    }
    return std::nullopt;
}

void Game::move_tail(int snake, Cell head_target) {
    Snake& mover = state_.snakes[snake];
    if (state_.has_food_at(head_target)) {
        mover.vacated.reset();
        return;
    }
    mover.vacated = mover.body.back();
    mover.body.pop_back();
    state_.cells.vacate(mover.vacated->cell);
}

void Game::move_head(int snake, Pose target) {
    Snake& mover = state_.snakes[snake];
    mover.body.push_front({target.cell, target.heading, Turn::none, target.face});
    state_.cells.occupy(target.cell, snake);
    const auto item = std::ranges::find(state_.items, target.cell, &Item::cell);
    if (item == state_.items.end()) return;
    mover.score += item->worth();
    if (item->kind == ItemKind::food) {
        state_.time_at_meal = race_time();
        state_.step_of_meal = steps();
        ++state_.meals;
        ++mover.eaten;
    }
    events_.push_back({Event::Kind::ate, snake, *item});
    state_.items.erase(item);
}

void Game::serve_food() {
    if (state_.cells.free_count() <= 1) state_.items.clear();  // The food needs its cell.
    place({ItemKind::food});
    if (!rules_.has_bonus || meals() % meals_per_bonus != 0) return;
    std::erase_if(state_.items, [](const Item& item) { return item.kind == ItemKind::bonus; });
    // Long enough to cross the board, though not for full points.
    place({.kind = ItemKind::bonus, .lifetime = std::max(shortest_bonus, state_.board->span())});
}

/// Puts it on a free cell that has no item, if there is one, each with the same chance.
void Game::place(Item item) {
    std::vector<Cell> taken(state_.items.size());
    std::ranges::transform(state_.items, taken.begin(), &Item::cell);
    std::ranges::sort(taken);
    const int choices = state_.cells.free_count() - static_cast<int>(taken.size());
    if (choices <= 0) return;
    int k = state_.random.below(choices);
    for (const Cell cell : taken) k += state_.cells.kth_free(k) >= cell ? 1 : 0;
    item.cell = state_.cells.kth_free(k);
    state_.items.push_back(item);
}

void Game::judge() {
    const std::vector<Snake>& snakes = state_.snakes;
    const auto lives = [](const Snake& snake) { return !snake.crash; };
    const bool person_lives = std::any_of(snakes.begin(), snakes.begin() + rules_.people, lives);
    const bool last_alive = snakes.size() > 1 && std::ranges::count_if(snakes, lives) == 1;
    if (person_lives && !last_alive && state_.food()) return;

    state_.winner = leading_survivor(snakes);
    if (person_lives) {
        // A person who shares the lead has won; one behind two level rivals has not.
        const auto standing = [](const Snake& snake) { return snake.crash ? -1 : snake.score; };
        const auto first_leader = std::ranges::max_element(snakes, {}, standing) - snakes.begin();
        state_.result = first_leader < rules_.people ? Result::won : Result::rival;
        return;
    }
    const auto crash_step = [](const Snake& snake) { return snake.crash->step; };
    state_.result =
        std::ranges::max_element(snakes.begin(), snakes.begin() + rules_.people, {}, crash_step)
            ->crash->cause;
}

}  // namespace snake3d::snake
