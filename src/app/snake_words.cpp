// What the screen says about a round of Snake.
#include <fmt/format.h>

#include "snake3d/app/snake_play.hpp"

namespace snake3d::app {
namespace {

using base::Action;
using base::Result;

std::string verdict(const snake::Setup& setup, const snake::Game& game) {
    if (!game.over()) return "The recording ends here";
    if (setup.snake_count() > 1 && game.winner()) {
        const std::string winner = snake::snake_name(game, *game.winner());
        return winner == "You" ? "You win!" : winner + " wins!";
    }
    if (setup.players > 1 || (setup.rivals > 0 && game.status().result == Result::won)) {
        return "A draw";
    }
    switch (*game.status().result) {
        case Result::wall: return "Into the wall";
        case Result::self: return "Tied in a knot";
        case Result::won: return "The board is full!";
        default: return "Caught by a rival";
    }
}

std::vector<ui::Hint> starting_hints(const snake::Setup& setup, const KeyNames& names) {
    const auto arrows = {Action::left, Action::up, Action::down, Action::right};
    if (setup.players > 1) {
        std::vector<ui::Hint> hints{names.hint(arrows, "Player 1"),
                                    names.hint({Action::second_up, Action::second_left,
                                                Action::second_down, Action::second_right},
                                               "Player 2")};
        if (setup.players > 2) {
            hints.push_back({{"Gamepad"}, setup.players > 3 ? "Players 3 and 4" : "Player 3"});
        }
        return hints;
    }
    if (setup.mode == snake::Mode::retro) {
        return {{.text = "Press any key to play"}, names.hint(arrows, "Steer")};
    }
    return {names.hint(arrows, "Steer to start"),
            names.hint({Action::camera_forward, Action::camera_left, Action::camera_back,
                        Action::camera_right},
                       "Camera"),
            names.hint({Action::next_view}, "View")};
}

}  // namespace

void SnakePlay::describe(ui::Hud& hud, const KeyNames& names, Phase phase) const {
    const snake::State& state = round_.state();
    const bool alone = state.snake_count() == 1;
    for (int i = 0; i < state.snake_count(); ++i) {
        hud.left.push_back({.label = alone ? "Score" : snake::snake_name(round_.game(), i),
                            .value = std::to_string(state.snakes[i].score),
                            .player = alone ? std::nullopt : std::optional(i)});
    }
    if (const auto* bonus = state.first(snake::ItemKind::bonus)) {
        hud.left.push_back({.label = fmt::format("Bonus +{}", bonus->worth()),
                            .gauge = static_cast<float>(bonus->steps_left) / bonus->lifetime});
    }
    if (hud.card) hud.card->title = verdict(setup(), round_.game());

    if (driver_ == Driver::people) {
        if (phase == Phase::ready) hud.hints = starting_hints(setup(), names);
        if (phase == Phase::ready && setup().level) hud.banner = setup().level->title;
        if (phase == Phase::paused) {
            hud.hints = {
                names.hint({Action::left, Action::up, Action::down, Action::right}, "Steer on")};
        }
        return;
    }

    const bool replay = driver_ == Driver::replay;
    hud.right.push_back(
        {replay ? "Replay" : "Autopilot", fmt::format("{:g}/s", round_.pace() / 4.0)});
    if (replay) {
        hud.timeline = static_cast<float>(round_.game().steps()) / std::max(timeline_.size(), 1);
        hud.hints.push_back(names.hint({Action::left, Action::right}, "Seek"));
    }
    if (hud.card) return;
    hud.hints.push_back(names.hint({Action::down}, "Slower"));
    hud.hints.push_back(names.hint({Action::up}, "Faster"));
    if (phase == Phase::running) hud.hints.push_back(names.hint({Action::primary}, "Pause"));
    hud.hints.push_back(names.hint({Action::recall}, replay ? "Leave" : "Take over"));
}

}  // namespace snake3d::app
