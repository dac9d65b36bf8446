#include "snake3d/cli/commands.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "snake3d/app/files.hpp"
#include "snake3d/save/folders.hpp"
#include "snake3d/snake/ai/batch.hpp"
#include "snake3d/snake/formats/level_report.hpp"

namespace snake3d::cli {
namespace {

using Json = nlohmann::ordered_json;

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

std::string check(const std::filesystem::path& file) {
    return std::visit([](const auto& content) { return report_on(content).dump() + '\n'; },
                      app::load_file(file));
}

std::string autopilot(const app::Launch& launch, int games) {
    const snake::Setup setup =
        app::setup_of(with_options(save::GameChoice{}, launch), seed_for(launch));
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
