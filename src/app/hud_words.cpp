#include "hud_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "snake3d/snake/formats/builtin_levels.hpp"

namespace snake3d::app {
namespace {

using base::Action;

constexpr double best_banner_seconds = 1.6;

std::string tally_of(const snake::Setup& setup, const Scorekeeper& keeper) {
    std::string line;
    for (int i = 0; i < setup.snake_count(); ++i) {
        line += fmt::format("{}{}: {}", i > 0 ? "    " : "",
                            snake::snake_name(snake::Game(setup), i), keeper.wins()[i]);
    }
    return line;
}

std::string ranking_of(const Session& session, const Standing& standing) {
    const SnakePlay* play = session.snake();
    if (session.is_assisted()) return "Assisted, so not ranked";
    if (!standing.rank)
        return standing.best > 0 ? fmt::format("The best is {}", standing.best) : "";
    std::string line =
        standing.rank == 1 ? "A new best!" : fmt::format("Number {} in the table", *standing.rank);
    if (play != nullptr && play->setup().level && play->setup().snake_count() == 1) {
        const snake::Medal medal = medal_for(*play->setup().level, points_of(session));
        if (medal != snake::Medal::none) line += fmt::format("  Worth {}.", name(medal));
    }
    return line;
}

ui::Card end_card(const Arcade& arcade, const KeyNames& names) {
    const Session& session = arcade.session();
    const Standing& standing = arcade.scorekeeper().standing();
    const SnakePlay* play = session.snake();
    ui::Card card{.lines = {fmt::format("Score {}", points_of(session))},
                  .celebrates = session.status().result == base::Result::won};
    if (session.is_replay()) {
        card.hints = {names.hint({Action::primary}, "Watch again"),
                      names.hint({Action::recall}, "Leave")};
        return card;
    }

    if (play != nullptr && play->setup().snake_count() > 1) {
        card.lines = {"Rounds won", tally_of(play->setup(), arcade.scorekeeper())};
    }
    const std::string ranking = ranking_of(session, standing);
    if (!ranking.empty()) card.lines.push_back(ranking);
    card.celebrates = card.celebrates || (standing.rank == 1 && !session.is_assisted());
    card.hints = {names.hint({Action::primary}, "Play again"), names.hint({Action::menu}, "Menu")};
    if (play != nullptr) {
        card.hints.push_back(names.hint({Action::rewind}, "Rewind"));
        card.hints.push_back(names.hint({Action::recall}, "Watch"));
    }
    return card;
}

void add_best(ui::Hud& hud, const Session& session, const Standing& standing) {
    if (session.is_assisted()) {
        hud.right.push_back({"Unranked"});
        return;
    }
    const int best = std::max(standing.best, points_of(session));
    if (standing.best > 0) {
        hud.right.insert(hud.right.begin(), {.label = standing.beaten_at ? "New best" : "Best",
                                             .value = std::to_string(best),
                                             .shining = standing.beaten_at.has_value()});
    }
    if (standing.beaten_at && session.phase() == Phase::running &&
        session.now() - *standing.beaten_at < best_banner_seconds) {
        hud.banner = "New best!";
    }
}

}  // namespace

ui::Hud hud_of(const Arcade& arcade, const KeyNames& names) {
    const Session& session = arcade.session();
    const Phase phase = session.phase();
    ui::Hud hud;
    if (phase == Phase::over) hud.card = end_card(arcade, names);
    session.visit([&](const auto& play) { play.describe(hud, names, phase); });
    if (!session.is_watched()) add_best(hud, session, arcade.scorekeeper().standing());

    if (phase == Phase::rewinding) hud.banner = "Rewinding";
    if (phase == Phase::paused) {
        hud.banner = "Paused";
        hud.hints.push_back(names.hint({Action::primary}, "Continue"));
    }
    if (phase == Phase::ready || phase == Phase::paused) {
        hud.hints.push_back(names.hint({Action::menu}, "Menu"));
    }
    if (const auto& kept = arcade.scorekeeper().kept_round();
        kept && phase == Phase::ready && !(names.for_gamepad && session.takes(Action::homing))) {
        hud.hints.push_back(names.hint(
            {Action::recall},
            fmt::format("Continue the last round (score {})", kept->claimed.scores.front())));
    }
    return hud;
}

}  // namespace snake3d::app
