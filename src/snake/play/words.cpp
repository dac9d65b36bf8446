#include "words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {

using base::Result;

const Snake& best_person(const Game& game) {
    const std::vector<Snake>& snakes = game.state().snakes;
    return *std::ranges::max_element(snakes.begin(), snakes.begin() + game.rules().people, {},
                                     &Snake::score);
}

std::string verdict(const Game& game) {
    const State& state = game.state();
    if (!state.result) return "The recording ends here";
    if (state.snake_count() > 1 && state.winner) {
        const std::string winner = snake_name(game, *state.winner);
        return winner == "You" ? "You win!" : winner + " wins!";
    }
    if (game.rules().people > 1 || (state.snake_count() > 1 && state.result == Result::won))
        return "A draw";
    switch (*state.result) {
        case Result::wall: return "Into the wall";
        case Result::self: return "Tied in a knot";
        case Result::won: return "The board is full!";
        default: return "Caught by a rival";
    }
}

void add_score_badges(ui::Hud& hud, const Game& game) {
    const State& state = game.state();
    const bool alone = state.snake_count() == 1;
    for (int i = 0; i < state.snake_count(); ++i) {
        hud.left.push_back({.label = alone ? "Score" : snake_name(game, i),
                            .value = std::to_string(state.snakes[i].score),
                            .player = alone ? std::nullopt : std::optional(i)});
    }
    if (const Item* bonus = state.first(ItemKind::bonus)) {
        hud.left.push_back({.label = fmt::format("Bonus +{}", bonus->worth()),
                            .gauge = static_cast<float>(bonus->steps_left) / bonus->lifetime});
    }
}

std::vector<ui::Hint> starting_hints(int players, Look look, const shell::KeyNames& names) {
    using namespace action;
    const std::vector steering{left, up, down, right};
    if (players > 1) {
        const auto& second = second_arrows;
        std::vector hints{names.hint(steering, "Player 1"),
                          names.hint({second[0], second[3], second[2], second[1]}, "Player 2")};
        if (players > 2)
            hints.push_back({{"Gamepad"}, players > 3 ? "Players 3 and 4" : "Player 3"});
        return hints;
    }
    if (look == Look::retro)
        return {{.text = "Press any key to play"}, names.hint(steering, "Steer")};
    return {names.hint(steering, "Steer to start"),
            names.hint({camera_forward, camera_left, camera_back, camera_right}, "Camera"),
            names.hint({next_view}, "View")};
}

}  // namespace snake3d::snake
