// The day's challenge and the surprise.
#include "snake3d/snake/challenges/daily.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <bit>
#include <map>
#include <set>
#include <string>

#include "snake3d/snake/formats/builtin_levels.hpp"

namespace snake3d::snake {
namespace {

using namespace std::chrono_literals;

std::string board_of(const Setup& setup) {
    return setup.level ? setup.source : std::string(name(setup.mode));
}

std::string describe(const Setup& setup) {
    return fmt::format("{} {} {:08b} seed {} goal {}", board_of(setup), setup.land,
                       setup.twists.bits, setup.seed, setup.goal.value());
}

TEST(Daily, ADateIsDealtTheSameInEveryRelease) {
    EXPECT_EQ(describe(daily_setup(2027y / 1 / 2)),
              "crossroads meadow 10001000 seed 792294 goal 20");
    EXPECT_EQ(describe(daily_setup(2028y / 2 / 29)), "classic meadow 00000101 seed 850618 goal 25");
    EXPECT_EQ(describe(daily_setup(2100y / 12 / 31)), "garden coast 01000100 seed 320574 goal 20");
    EXPECT_EQ(describe(daily_setup(1969y / 7 / 20)), "cube desert 00000000 seed 383083 goal 15");
}

// To edit one of these levels is to change past days. If this fails, put the level back.
TEST(Daily, ItsLevelsHaveTheSameLayoutsInEveryRelease) {
    const std::map<std::string, std::string> pinned{
        {"arch", "30a063b07145"},       {"castle", "ec76038cfa50"},
        {"crossroads", "4ef266e04582"}, {"garden", "e2aecb9de2fa"},
        {"gates", "12eeab47de06"},      {"hill", "139fd3a9b620"},
        {"keep", "5b10540e1e03"},       {"lighthouse", "e74cdf2df1f8"},
        {"links", "a0beaff21de0"},      {"mushroom", "9777a6b653d6"},
        {"ring", "9e6a5d6ad09d"},       {"rocket", "49c9eec30745"},
        {"snowman", "c46ca6899b0d"},    {"table", "ffbcc409c814"},
        {"well", "9f1cbc208919"},       {"ziggurat", "082d26832a4c"},
    };
    std::map<std::string, std::string> dealt;
    const std::chrono::sys_days first = 2027y / 1 / 1;
    for (int day = 0; day < 19; ++day) {
        const snake::Setup setup = daily_setup(first + std::chrono::days(day));
        if (setup.level) dealt[setup.source] = level_id(*setup.level);
    }
    EXPECT_EQ(dealt, pinned);
}

TEST(Daily, NineteenDaysInARowBringNineteenBoardsWithTwoTwistsAtMost) {
    std::set<std::string> boards;
    const std::chrono::sys_days first = 2027y / 1 / 1;
    for (int day = 0; day < 19; ++day) {
        const snake::Setup setup = daily_setup(first + std::chrono::days(day));
        EXPECT_NO_THROW(validate(setup));
        EXPECT_LE(std::popcount(setup.twists.bits), 2);
        boards.insert(board_of(setup));
    }
    EXPECT_EQ(boards.size(), 19);
}

TEST(Surprise, DealsManyMixesEachWithATwist) {
    std::set<int> mixes;
    for (base::Seed seed = 0; seed < 20; ++seed) {
        const snake::Setup setup = surprise_setup(seed);
        EXPECT_NO_THROW(validate(setup));
        EXPECT_FALSE(setup.twists.empty());
        mixes.insert(setup.twists.bits);
    }
    EXPECT_GT(mixes.size(), 10);
}

}  // namespace
}  // namespace snake3d::snake
