#include "snake3d/cli/commands.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>

#include "snake3d/breakout/screen.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/ai/batch.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/level_report.hpp"
#include "snake3d/snake/formats/options.hpp"
#include "snake3d/snake/play/files.hpp"
#include "snake3d/tank/screen.hpp"

namespace snake3d::cli {
namespace {

using Json = base::OrderedJson;

Json report_on(const snake::Replay& replay) {
    const auto& result = replay.claimed.result;
    return {{"kind", "replay"},
            {"result", result ? name(*result) : "unfinished"},
            {"scores", replay.claimed.scores},
            {"steps", replay.timeline.size()},
            {"assisted", replay.assisted}};
}

void show_progress(int done, int games) {
    constexpr int width = 30;
    const auto filled = static_cast<std::size_t>(std::int64_t{width} * done / games);
    fmt::print(stderr, "\r[{:<{}}] {}/{}", std::string(filled, '#'), width, done, games);
}

double rounded(double value) {
    return std::round(value * 1000) / 1000;
}

}  // namespace

std::unique_ptr<shell::Shell> make_shell(const Command& command, save::Store& store,
                                         std::ostream& log) {
    auto shell = std::make_unique<shell::Shell>(command.launch, store, log);
    std::vector<std::unique_ptr<shell::Game>> games;
    games.push_back(std::make_unique<snake::SnakeGame>(*shell, command.snake));
    games.push_back(breakout::make_game(*shell));
    games.push_back(tank::make_game(*shell));
    shell->load(std::move(games));
    return shell;
}

std::string check(const std::filesystem::path& file) {
    const auto builtin =
        save::is_missing(file) ? snake::builtin_level(base::to_utf8(file)) : std::nullopt;
    return std::visit([](const auto& content) { return base::to_text(report_on(content)); },
                      builtin ? *builtin : snake::load_file(file));
}

std::string autopilot(const Command& command) {
    const snake::Setup setup = snake::Choice({}, command.snake.options).seeded(command.launch.seed);
    const int games = command.games;
    const bool on_terminal = isatty(STDERR_FILENO) != 0;
    const auto progress = [&](int done) {
        if (on_terminal) show_progress(done, games);
    };
    progress(0);
    const ai::BatchFigures figures = ai::play_batch(setup, games, progress);
    if (on_terminal) fmt::print(stderr, "\n");
    return Json{{"games", figures.games},
                {"won", figures.won},
                {"mean_steps", rounded(figures.mean_steps)},
                {"max_steps", figures.max_steps},
                {"us_per_move", rounded(figures.us_per_move)},
                {"slowest_move_ms", rounded(figures.slowest_move_ms)},
                {"seed", setup.seed}}
               .dump() +
           '\n';
}

std::string scores() {
    return to_text(save::read_scores(save::default_folders().scores_file()));
}

}  // namespace snake3d::cli
