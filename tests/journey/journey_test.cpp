// The Journey's levels as shipped. After changing one, run journey_par: see docs/journey.md.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <string_view>

#include "snake3d/snake/ai/batch.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/replay.hpp"
#include "support/levels.hpp"
#include "support/reading.hpp"

namespace snake3d::snake {
namespace {

constexpr int level_count = 48;
constexpr int levels_per_land = 8;

std::filesystem::path stored_run(int number) {
    const std::filesystem::directory_iterator folder(SNAKE3D_TESTS_DIR "/journey/replays");
    return *std::next(std::set<std::filesystem::path>(begin(folder), end(folder)).begin(),
                      number - 1);
}

class JourneyLevel : public testing::TestWithParam<int> {
protected:
    const Level level = builtin_level("journey-" + std::to_string(GetParam())).value();
};

TEST_P(JourneyLevel, HasItsLandAndAllThatTheStarsNeed) {
    constexpr std::array<std::string_view, 6> lands{"meadow", "coast", "desert",
                                                    "autumn", "snow",  "night"};
    EXPECT_EQ(level.land, lands.at((GetParam() - 1) / levels_per_land));
    EXPECT_TRUE(level.goal && level.par && level.seed && level.burrow && level.gem);
    EXPECT_NE(level.hint, "");
}

TEST_P(JourneyLevel, ItsStoredRunEarnsThreeStars) {
    Replay replay = read_replay(test::contents_of(stored_run(GetParam())));
    snake::Setup designed = setup_for(level);
    designed.food_in_dead_ends = replay.timeline.setup().food_in_dead_ends;  // It has none.
    ASSERT_TRUE(replay.timeline.setup() == designed) << "the level has changed";
    const Game end = replay.timeline.game_at(replay.timeline.size());
    EXPECT_EQ(end.status().result, base::Result::won);
    EXPECT_TRUE(end.state().has_finished(0));
    EXPECT_TRUE(end.state().snakes[0].has_gem);
    EXPECT_LE(end.steps(), level.par.value());
}

TEST_P(JourneyLevel, StartsWithAClearRunAhead) {
    Game game(setup_for(level));
    while (game.steps() < 6 && !game.over()) game.step({});
    EXPECT_FALSE(game.state().snakes[0].crash);
}

TEST_P(JourneyLevel, HasNoGapBetweenBlocksThatIsOneCellWide) {
    const Board board(level);
    for (Cell cell = 0; level.solid && cell < board.cell_count(); ++cell) {
        const Int3 place = board.place_of(cell);
        for (const Int3 axis : {Int3{1, 0, 0}, Int3{0, 1, 0}, Int3{0, 0, 1}}) {
            EXPECT_FALSE(level.solid->has(place + axis) && level.solid->has(place - axis))
                << testing::PrintToString(coordinates_of(board, cell));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Each, JourneyLevel, testing::Range(1, level_count + 1),
                         testing::PrintToStringParamName());

TEST(Journey, HasFortyEightLayoutsAtLeastThirtyOfThemSolidAndUsesEveryTwist) {
    const std::vector<BuiltinLevel> levels = builtin_levels(Collection::journey);
    std::set<std::string> layouts;
    for (const BuiltinLevel& each : levels) layouts.insert(level_id(each.level));
    EXPECT_EQ(std::ssize(levels), level_count);
    EXPECT_EQ(std::ssize(layouts), level_count);
    const auto is_solid = [](const BuiltinLevel& each) { return each.level.solid.has_value(); };
    EXPECT_GE(std::ranges::count_if(levels, is_solid), 30);
    for (std::size_t twist = 0; twist < twist_names.size(); ++twist) {
        const auto uses_it = [&](const BuiltinLevel& each) {
            return each.level.twists.has(static_cast<Twist>(twist));
        };
        EXPECT_TRUE(std::ranges::any_of(levels, uses_it)) << twist_names[twist];
    }
}

TEST(Journey, TheAutopilotFinishesAtLeastFortyFour) {
    int finished = 0;
    for (const BuiltinLevel& each : builtin_levels(Collection::journey)) {
        finished += ai::play_batch(setup_for(each.level), 1, {}, 1).won;
    }
    EXPECT_GE(finished, 44);
}

}  // namespace
}  // namespace snake3d::snake
