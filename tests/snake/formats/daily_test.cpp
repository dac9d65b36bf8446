// The day's challenge and the surprise.
#include "snake3d/snake/formats/daily.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <bit>
#include <set>
#include <string>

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
