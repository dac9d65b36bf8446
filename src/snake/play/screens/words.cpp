#include "words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <tuple>
#include <utility>

#include "contests/race.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/base/time.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {
namespace {

using base::Result;

bool reached_goal(const Game& game, const Snake& snake) {
    return snake.eaten >= game.rules().goal.value_or(INT_MAX);
}

std::string fate_of(const Game& game, int index) {
    const State& state = game.state();
    const Snake& snake = state.snakes[index];
    if (snake.crash) {
        const Result cause = snake.crash->cause;
        return cause == Result::wall   ? tr("hit a wall")
               : cause == Result::self ? tr("bit itself")
                                       : tr("hit another snake");
    }
    if (state.winner != index) return tr("still going");
    if (reached_goal(game, snake)) return tr("first to the goal");
    return state.living_count() == 1 ? tr("last one alive") : tr("best of those left");
}

void add_standings(ui::Card& card, const Game& game, const Swatches& swatches) {
    const State& state = game.state();
    for (int i = 0; i < state.snake_count(); ++i) {
        card.standings.push_back(
            {swatches[i], snake_name(game, i), fate_of(game, i), state.snakes[i].score});
    }
    // The winner, then whoever lasted longer, then by score.
    std::ranges::stable_sort(card.standings, std::greater(), [&](const ui::ResultRow& row) {
        const std::optional<Crash>& crash = state.snakes[row.swatch.player].crash;
        return std::tuple(state.winner == row.swatch.player, crash ? crash->step : INT_MAX,
                          row.score);
    });
    const ui::ResultRow& first = card.standings.front();
    if (state.winner) {
        card.title = tr(is_you(game, *state.winner) ? N_("You win!") : N_("{name} wins!"),
                        {{"name", first.name}});
        return;
    }
    card.title = tr("Nobody wins");
    card.lines = {state.snakes[first.swatch.player].crash ? tr("The last snakes crashed together")
                                                          : tr("Those left are tied on points")};
}

}  // namespace

const Snake& best_person(const Game& game) {
    const std::vector<Snake>& snakes = game.state().snakes;
    return *std::ranges::max_element(snakes.begin(), snakes.begin() + game.rules().people, {},
                                     &Snake::score);
}

std::string eaten_of(const Snake& snake, int goal) {
    return tr("{eaten} of {goal} eaten", {{"eaten", std::min(snake.eaten, goal)}, {"goal", goal}});
}

void word_end_card(ui::Card& card, const Game& game, const Swatches& swatches) {
    const State& state = game.state();
    const Snake& best = best_person(game);
    const std::string points = tr_n("{count} point", "{count} points", best.score);
    if (!state.result) {
        card.title = tr("The recording ends here");
    } else if (state.snake_count() > 1) {
        add_standings(card, game, swatches);
    } else if (state.result != Result::won) {
        card.title = state.result == Result::self ? tr("Tied in a knot") : tr("Into the wall");
        if (const std::optional<int> goal = game.rules().goal) {
            card.lines = {eaten_of(best, *goal)};
        } else if (best.score > 0) {
            lead_with(card, points);
        }
    } else if (reached_goal(game, best)) {
        card.title = tr("{eaten} in {time}",
                        {{"eaten", best.eaten}, {"time", base::clock_text(milliseconds_of(game))}});
    } else {
        card.title = tr("The board is full!");
        card.lines = {points};
    }
}

void lead_with(ui::Card& card, const std::string& achievement) {
    card.lines.insert(card.lines.begin(), std::exchange(card.title, achievement));
}

void add_score_badges(ui::Hud& hud, const Game& game, const Swatches& swatches) {
    const State& state = game.state();
    const std::optional<int> goal = game.rules().goal;
    const bool alone = state.snake_count() == 1;
    for (int i = 0; i < state.snake_count(); ++i) {
        const Snake& snake = state.snakes[i];
        hud.left.push_back({.label = !alone ? snake_name(game, i)
                                     : goal ? tr("Goal")
                                            : tr("Score"),
                            .value = goal
                                         ? fmt::format("{}/{}", std::min(snake.eaten, *goal), *goal)
                                         : std::to_string(snake.score),
                            .swatch = alone ? std::nullopt : std::optional(swatches[i]),
                            .shining = reached_goal(game, snake)});
    }
    const Item* burrow = state.first(ItemKind::burrow);
    if (burrow != nullptr && !state.result && reached_goal(game, state.snakes[0]))
        hud.banner = tr("To the burrow!");
    if (goal && alone && !state.board->level().burrow)
        hud.left.push_back({tr("Time"), base::clock_text(milliseconds_of(game))});
    if (const Item* bonus = state.first(ItemKind::bonus); bonus != nullptr && !state.result) {
        hud.left.push_back({.label = tr("Bonus +{points}", {{"points", bonus->worth()}}),
                            .gauge = static_cast<float>(bonus->steps_left) / bonus->lifetime});
    }
}

std::vector<ui::Hint> starting_hints(int players, Look look, const shell::KeyNames& names) {
    using namespace action;

    if (players > 1) {
        const auto& second = second_arrows;
        std::vector hints{names.hint(steering, tr("Player 1")),
                          names.hint({second[0], second[3], second[2], second[1]}, tr("Player 2"))};
        if (players > 2)
            hints.push_back(
                {{{tr("Gamepad")}}, players > 3 ? tr("Players 3 and 4") : tr("Player 3")});
        return hints;
    }
    if (look == Look::retro)
        return {{.text = tr("Press any key to play")}, names.hint(steering, tr("Steer"))};
    return {names.hint(steering, tr("Steer to start")),
            names.hint({camera_forward, camera_left, camera_back, camera_right}, tr("Camera")),
            names.hint({next_view}, tr("View"))};
}

std::string advice_on(const Setup& setup) {
    if (setup.level && !setup.level->hint.empty()) return tr_data(setup.level->hint);
    std::vector<std::string> advice;
    std::vector<std::string> titles;
    for (const int twist : setup.twists.list()) {
        titles.push_back(tr(twist_words[twist].title));
        advice.push_back(
            tr("{twist}: {explanation}",
               {{"twist", titles.back()}, {"explanation", tr(twist_words[twist].explanation)}}));
    }
    if (advice.size() > 3) return tr("Twists: {twists}.", {{"twists", base::joined(titles)}});
    return base::joined(advice, "   ");
}

}  // namespace snake3d::snake
