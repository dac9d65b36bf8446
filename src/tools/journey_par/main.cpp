// Finds a short run through each level of the Journey, stores it, and sets the level's par by it.
// Run it after changing a level or a rule: see docs/journey.md.
#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <regex>
#include <stdexcept>
#include <string>

#include "snake3d/save/file.hpp"
#include "snake3d/snake/ai/forage.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/formats/replay.hpp"

namespace {

using namespace snake3d;
using namespace snake3d::snake;
namespace fs = std::filesystem;

constexpr int attempts = 24;
constexpr int longest_run = 2000;
constexpr int par_percent = 150;
constexpr int par_rounding = 10;

/// The careful forager, which leaves the gem alone until it has had `meals_before_gem`.
Turn forager_turn(const State& state, int meals_before_gem) {
    ai::Habits habits = ai::careful_habits(state, 0);
    habits.takes_gem = state.snakes[0].eaten >= meals_before_gem;
    const ai::Route route = ai::forage(state, 0, habits);
    return route.empty() ? Turn::none : state.turn_onto(0, route.front()).value();
}

/// A win with the gem in fewer than `steps_to_beat`, if this attempt is one.
std::optional<Replay> attempt_run(const Setup& setup, int attempt, int steps_to_beat) {
    Replay replay{.timeline = Timeline(setup)};
    Game game = replay.timeline.game_at(0);
    const State& state = game.state();
    const int meals_before_gem = attempt * (setup.goal.value() + 1) / attempts;
    while (!game.over() && game.steps() + 1 < steps_to_beat) {
        Turns turns{forager_turn(state, meals_before_gem)};
        for (int i = 1; i < setup.snake_count(); ++i) {
            turns[i] = ai::rival_turn(state, i, setup.strength);
        }
        replay.timeline.push(turns);
        game.step(turns);
    }
    if (state.result != base::Result::won || !state.has_finished(0) || !state.snakes[0].has_gem) {
        return std::nullopt;
    }
    replay.claimed = game.status();
    return replay;
}

Replay best_run(const Level& level) {
    std::optional<Replay> best;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const int steps_to_beat = best ? best->timeline.size() : longest_run;
        if (auto run = attempt_run(setup_for(level), attempt, steps_to_beat)) best = std::move(run);
    }
    if (!best) throw std::runtime_error("no run wins " + level.title + " with the gem");
    return *best;
}

int par_for(int best_steps) {
    return (best_steps * par_percent / 100 + par_rounding - 1) / par_rounding * par_rounding;
}

/// A replay carries its level, par and all, so it is written again once the par is known.
Replay on_revised_level(const Replay& run, const Level& level) {
    Replay revised{
        .timeline = Timeline(setup_for(level)), .claimed = run.claimed, .assisted = true};
    for (int step = 0; step < run.timeline.size(); ++step) {
        revised.timeline.push(run.timeline.turns_at(step));
    }
    return revised;
}

void record(const fs::path& level_file, const fs::path& replay_folder) {
    const std::string text = save::read_file(level_file, max_level_bytes);
    const Replay run = best_run(read_level(text));
    const int par = par_for(run.timeline.size());
    const std::string revised =
        std::regex_replace(text, std::regex("\npar: [0-9]+"), fmt::format("\npar: {}", par));
    save::write_file(level_file, revised);
    save::write_file(replay_folder / level_file.filename().replace_extension("json"),
                     write_replay(on_revised_level(run, read_level(revised))));
    fmt::print("{}: best {}, par {}\n", level_file.stem().string(), run.timeline.size(), par);
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc < 3) throw std::runtime_error("give the replays' folder, and then level files");
    for (int i = 2; i < argc; ++i) record(argv[i], argv[1]);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "journey_par: {}\n", error.what());
    return 1;
}
