#include "snake3d/cli/commands.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "snake3d/base/text.hpp"
#include "snake3d/breakout/screen.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/ai/batch.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/report.hpp"
#include "snake3d/snake/options/options.hpp"
#include "snake3d/snake/play/files.hpp"
#include "snake3d/tank/screen.hpp"

namespace snake3d::cli {
namespace {

void show_progress(int done, int games) {
    constexpr int width = 30;
    const auto filled = static_cast<std::size_t>(std::int64_t{width} * done / games);
    fmt::print(stderr, "\r[{:<{}}] {}/{}", std::string(filled, '#'), width, done, games);
}

}  // namespace

std::unique_ptr<shell::Shell> make_shell(const Command& command, save::Store& store,
                                         std::ostream& log) {
    auto shell = std::make_unique<shell::Shell>(command.launch, store, log);
    shell->games.all.push_back(std::make_unique<snake::SnakeGame>(*shell, command.snake));
    shell->games.all.push_back(breakout::make_game(*shell));
    shell->games.all.push_back(tank::make_game(*shell));
    shell->load();
    return shell;
}

std::string check(const std::filesystem::path& file) {
    const auto builtin =
        save::is_missing(file) ? snake::builtin_level(base::to_utf8(file)) : std::nullopt;
    return std::visit([](const auto& content) { return report_on(content); },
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
    return fmt::format(R"({{"games":{},"won":{},"mean_steps":{:.3f},"max_steps":{},)"
                       R"("us_per_move":{:.3f},"slowest_move_ms":{:.3f},"seed":{}}})"
                       "\n",
                       figures.games, figures.won, figures.mean_steps, figures.max_steps,
                       figures.us_per_move, figures.slowest_move_ms, setup.seed);
}

std::string scores() {
    const std::array games{snake::about(), breakout::about(), tank::about()};
    const auto heading_of = [&](const save::TableId& table) {
        const auto game = std::ranges::find(games, table.game, &shell::GameInfo::name);
        return game == games.end() ? table.game : base::joined(game->heading_of(table));
    };
    return to_text(save::read_scores(save::default_folders().scores_file()), heading_of);
}

}  // namespace snake3d::cli
