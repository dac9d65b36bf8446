#include "step.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {
namespace {

using base::Result;

bool lives(const Snake& snake) {
    return !snake.crash;
}

/// There is no room left to grow.
bool is_board_full(const State& state) {
    if (!state.is_peaceful()) {
        return !state.food() && !(state.snake_count() == 1 && state.has_eaten_goal(0) &&
                                  state.first(ItemKind::burrow) != nullptr);
    }
    const auto room = state.cells.playable_count() - std::ssize(state.walls);
    return std::ranges::any_of(state.snakes, [&](const Snake& s) { return s.length() >= room; });
}

/// One person who has a goal must still reach it when every rival is out.
bool is_won_by_default(const State& state) {
    const bool must_go_on =
        state.rules.people == 1 && (state.rules.goal || state.first(ItemKind::burrow) != nullptr);
    return state.snake_count() > 1 && !must_go_on && state.living_count() == 1;
}

/// How the last of the people crashed.
Result last_crash(const State& state) {
    const auto people_end = state.snakes.begin() + state.rules.people;
    const auto step_of = [](const Snake& snake) { return snake.crash->step; };
    return std::ranges::max_element(state.snakes.begin(), people_end, {}, step_of)->crash->cause;
}

}  // namespace

void judge(State& state, Events& events) {
    // Reaching the goal counts for more than any score, and a crashed snake for less.
    std::array<std::pair<bool, int>, max_snakes> standings;
    standings.fill({false, -1});
    for (int i = 0; i < state.snake_count(); ++i) {
        if (lives(state.snakes[i])) standings[i] = {state.has_finished(i), state.snakes[i].score};
    }
    const int leader = static_cast<int>(std::ranges::max_element(standings) - standings.begin());
    const auto [finished, score] = standings[leader];
    const bool person_lives =
        std::any_of(state.snakes.begin(), state.snakes.begin() + state.rules.people, lives);
    if (!finished && person_lives && !is_won_by_default(state) && !is_board_full(state)) return;

    if (score >= 0 && std::ranges::count(standings, standings[leader]) == 1) state.winner = leader;
    if (const Item* burrow = state.first(ItemKind::burrow); burrow != nullptr && finished) {
        events.push_back({Event::Kind::burrowed, leader, *burrow});
    }
    if (!person_lives) {
        state.result = last_crash(state);
    } else if (leader < state.rules.people) {  // A person who shares the lead has won.
        state.result = Result::won;
        events.push_back({Event::Kind::won, state.winner.value_or(0)});
    } else {
        state.result = Result::rival;
    }
}

}  // namespace snake3d::snake
