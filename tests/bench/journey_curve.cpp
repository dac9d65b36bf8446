// Prints how a late and sometimes clumsy player fares on each level given. See docs/journey.md.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

#include "screen/screen_player.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "support/reading.hpp"

namespace {

using namespace snake3d;
using namespace snake3d::snake;

constexpr int slips_per_thousand = 20;
constexpr int longest_try = 1500;

/// The rounds that it finishes.
std::vector<Game> finishes(const Level& level, int tries, bool fetches_gem) {
    std::vector<Game> games;
    for (int i = 0; i < tries; ++i) {
        const test::Reflexes reflexes{.slips_per_thousand = slips_per_thousand,
                                      .seed = static_cast<base::Seed>(i),
                                      .fetches_gem = fetches_gem};
        Game game = test::play_by_sight(setup_for(level), reflexes, max_goal, longest_try);
        if (game.status().result == base::Result::won) games.push_back(std::move(game));
    }
    return games;
}

template <class Measure>
std::string median(const std::vector<Game>& games, Measure measure) {
    std::vector<int> values(games.size());
    std::ranges::transform(games, values.begin(), measure);
    std::ranges::sort(values);
    return values.empty() ? "-" : std::to_string(values[values.size() / 2]);
}

int seconds_of(const Game& game) {
    return static_cast<int>(std::chrono::round<std::chrono::seconds>(game.race_time()).count());
}

void print_row(const Level& level, int tries) {
    const std::vector<Game> plain = finishes(level, tries, false);
    const std::vector<Game> with_gem = finishes(level, tries / 4, true);
    fmt::print("| {} | {}% | {} | {} | {} |\n", level.title, 100 * std::ssize(plain) / tries,
               median(plain, seconds_of), median(with_gem, &Game::steps), level.par.value());
}

}  // namespace

int main(int argc, char** argv) try {
    const int tries = argc > 2 ? std::stoi(argv[1]) : 0;
    if (tries < 1) throw std::runtime_error("give the number of tries, and then level files");
    fmt::print(
        "| Level | Finished | Seconds | Steps with the gem | Par |\n|---|--:|--:|--:|--:|\n");
    for (int i = 2; i < argc; ++i) print_row(read_level(test::contents_of(argv[i])), tries);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "journey_curve: {}\n", error.what());
    return 1;
}
