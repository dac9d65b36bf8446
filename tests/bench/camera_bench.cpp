// Prints the table of docs/camera.md. With any argument, motion is reduced.
#include <fmt/format.h>

#include <string_view>

#include "screen/screen_player.hpp"
#include "screen/survey.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "support/levels.hpp"

namespace {

using namespace snake3d;

constexpr int steps = 10'000;
constexpr int rounds = 40;
constexpr int meals = 20;

void print_row(std::string_view name, snake::Setup setup, test::ViewOptions options) {
    const test::Survey survey = test::survey_camera(setup, steps, options);
    test::Tally fed;
    for (setup.seed = 0; setup.seed < rounds; ++setup.seed) {
        const snake::Game game = test::play_by_sight(setup, {}, meals, 2000, options);
        fed.count(game.state().snakes.front().eaten >= meals);
    }
    fmt::print("| {} | {} | {:.1f}% | {:.1f}% | {:.0f}% | {:.0f} | {:.0f} | {} |\n", name,
               survey.head_in_sight.total - survey.head_in_sight.held,
               100 * survey.way_ahead_in_sight.share(), 100 * survey.arrows_true.share(),
               100 * survey.cut_away.share(), survey.mean_turning, survey.peak_turning, fed.held);
}

}  // namespace

int main(int argc, char** /*argv*/) {
    const test::ViewOptions options{.reduced_motion = argc > 1};
    fmt::print(
        "| World | Head hidden | Way ahead | Arrows | Cutaway | Mean turn | Peak turn | Ate 20 |\n"
        "|---|--:|--:|--:|--:|--:|--:|--:|\n");
    for (const snake::BuiltinLevel& world : builtin_levels(snake::Collection::worlds)) {
        print_row(world.name, setup_for(world.level), options);
    }
    print_row("cube", setup_for(snake::Mode::cube), options);
}
