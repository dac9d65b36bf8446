// The autopilot and the rivals under twists, with goals, and on worlds.
#include <gtest/gtest.h>

#include <chrono>

#include "snake3d/snake/ai/batch.hpp"
#include "snake3d/snake/ai/pilot.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/challenges/daily.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "support/games.hpp"
#include "support/picture.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;
using namespace std::chrono_literals;

Game flown(Game game, int steps = 5'000) {
    Pilot pilot;
    while (!game.over() && game.steps() < steps) game.step({pilot.choose(game.state(), 0)});
    return game;
}

TEST(PilotWithTwists, Reaches25OnClassicUnderEach) {
    for (std::size_t i = 0; i < twist_names.size(); ++i) {
        const snake::Setup setup{.twists = Twists().with(static_cast<Twist>(i)), .goal = 25};
        EXPECT_GE(play_batch(setup, 20, {}, 1).won, 19) << twist_names[i];
    }
}

TEST(PilotWithTwists, GoesRoundAToadstool) {
    const Game game = flown(test::game_from({".......", ">>>R!.*", "......."}, {.goal = 1}));
    EXPECT_EQ(game.state().snakes[0].length(), 5);
    EXPECT_EQ(game.steps(), 5);
}

TEST(PilotWithGoals, FetchesTheGemBeforeItGoesIntoTheBurrow) {
    const Game game = flown(test::game_from({"$......", "..>R*@.", "......."}, {.goal = 1}));
    EXPECT_EQ(game.status().result, base::Result::won);
    EXPECT_TRUE(game.state().snakes[0].has_gem);
}

TEST(PilotWithGoals, LeavesAGemInADeadEndButNotABurrow) {
    const Game game = flown(test::game_from({"$#.....#", ".#>R*..@", ".......#"}, {.goal = 1}));
    EXPECT_EQ(game.status().result, base::Result::won);
    EXPECT_FALSE(game.state().snakes[0].has_gem);
}

TEST(RivalsWithTwists, ReachAGoalUnderEveryMix) {
    int reached = 0;
    for (int mix = 0; mix < test::mix_count; ++mix) {
        Game game({.twists = {static_cast<unsigned>(mix)}, .goal = 4});
        const Strength strength = mix % 3 == 0 ? Strength::easy : Strength::hard;
        while (!game.over() && game.steps() < 400) {
            game.step({rival_turn(game.state(), 0, strength)});
        }
        reached += game.status().result == base::Result::won ? 1 : 0;
    }
    EXPECT_GE(reached, test::mix_count - 6);
}

TEST(PilotOnWorlds, FillsOneThatHasACycle) {
    const Game game = flown(Game(setup_for(read_level("OOOO\nOOOO\nOOOO\n--\nOO.^\nOO\n"))));
    EXPECT_EQ(game.state().cells.free_count(), 0);
}

TEST(PilotOnWorlds, EatsOnOneWithMoreCellsThanSixteenBitsCanNumber) {
    Level slab{.starts = {{{9, 9, 1}, Heading::up}}, .goal = 2};
    slab.set_solid(solid_box({185, 1, 185}));
    const Game game = flown(Game(setup_for(slab)));
    EXPECT_GT(game.state().board->cell_count(), 1 << 16);
    EXPECT_EQ(game.status().result, base::Result::won);
}

TEST(PilotOnDailies, FinishesAFortnightOfThem) {
    const std::chrono::sys_days first = 2027y / 1 / 1;
    for (int day = 0; day < 14; ++day) {
        EXPECT_EQ(play_batch(daily_setup(first + std::chrono::days(day)), 1, {}).won, 1) << day;
    }
}

}  // namespace
}  // namespace snake3d::ai
