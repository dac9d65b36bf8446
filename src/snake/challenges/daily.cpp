#include "snake3d/snake/challenges/daily.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "snake3d/snake/formats/builtin_levels.hpp"

namespace snake3d::snake {
namespace {

// These lists are frozen: a change to one of them would change the challenge of every date.

/// Modes and built-in levels. Days take them in turn, so that no two in a row are alike.
constexpr std::array<std::string_view, 19> boards{
    "hill",  "classic",    "ring",   "castle", "garden",    "mushroom", "cube",
    "arch",  "wrap",       "rocket", "well",   "gates",     "snowman",  "ziggurat",
    "table", "crossroads", "links",  "keep",   "lighthouse"};
constexpr std::array<std::string_view, 6> lands{"meadow", "coast", "desert",
                                                "autumn", "snow",  "night"};
constexpr std::array twists{Twist::feast,   Twist::walls, Twist::portals, Twist::twin,
                            Twist::runaway, Twist::keys,  Twist::poison,  Twist::peaceful};
constexpr std::array daily_twist_counts{0, 1, 1, 1, 2, 2, 2, 2};
constexpr std::array daily_goals{15, 20, 25};
constexpr int open_side = 13;
constexpr int seed_count = 1'000'000;

template <class List>
auto draw(base::Random& random, const List& list) {
    return list[random.below(static_cast<int>(list.size()))];
}

Setup setup_on(std::string_view board) {
    if (board == name(Mode::cube)) return setup_for(Mode::cube);
    for (const Mode mode : {Mode::classic, Mode::wrap}) {
        if (board == name(mode)) return {.mode = mode, .size = {open_side, open_side}};
    }
    Setup setup = setup_for(builtin_level(board).value());
    setup.source = board;
    return setup;
}

Setup deal(std::string_view board, int twist_count, base::Random& random) {
    Setup setup = setup_on(board);
    setup.land = draw(random, lands);
    setup.seed = random.below(seed_count);
    setup.goal.reset();
    setup.twists = {};
    while (std::popcount(setup.twists.bits) < twist_count) {
        setup.twists = setup.twists.with(draw(random, twists));
    }
    return setup;
}

}  // namespace

Setup daily_setup(std::chrono::year_month_day date) {
    const std::int64_t day = std::chrono::sys_days(date).time_since_epoch().count();
    base::Random random(static_cast<base::Seed>(day));
    const auto board = (day % std::ssize(boards) + std::ssize(boards)) % std::ssize(boards);
    const int twist_count = draw(random, daily_twist_counts);
    Setup setup = deal(boards[board], twist_count, random);
    setup.goal = draw(random, daily_goals);
    return setup;
}

Setup surprise_setup(base::Seed seed) {
    base::Random random(seed);
    const std::string_view board = draw(random, boards);
    const int twist_count = 1 + random.below(3);
    return deal(board, twist_count, random);
}

}  // namespace snake3d::snake
