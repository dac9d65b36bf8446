#include "snake3d/snake/rules/timeline.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/games.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

using test::same;

Game played_straight_through(const Timeline& timeline, int steps) {
    Game game(timeline.setup());
    while (game.steps() < steps) game.step(timeline.turns_at(game.steps()));
    return game;
}

TEST(Timeline, KeepsEachSnakesTurnOfEachStep) {
    Timeline timeline({.players = 4});
    const Turns turns{Turn::left, Turn::none, Turn::right, Turn::left};
    timeline.push({});
    timeline.push(turns);
    EXPECT_EQ(timeline.size(), 2);
    EXPECT_EQ(timeline.turns_at(0), Turns{});
    EXPECT_EQ(timeline.turns_at(1), turns);
}

TEST(Timeline, SeekingStopsAtTheStartAndAtTheEndOfTheRound) {
    Timeline timeline({});
    for (int i = 0; i < 300; ++i) timeline.push({});
    EXPECT_EQ(timeline.game_at(-1).steps(), 0);
    EXPECT_EQ(timeline.game_at(1000).steps(), 6);
    EXPECT_FALSE(timeline.game_at(5).over());
}

TEST(Timeline, ACheckpointRestoresEverythingOnEveryBoard) {
    int with_a_crashed_snake = 0;
    for (base::Seed seed = 0; seed < 12; ++seed) {
        for (snake::Setup setup : test::assorted_setups(seed)) {
            setup.one_food = true;  // Rounds with more food seldom last to a checkpoint.
            Timeline timeline = test::wandering_round(setup, 800).timeline;
            timeline.game_at(timeline.size());
            for (int step = 256; step < timeline.size(); step += 256) {
                const Game game = timeline.game_at(step);
                ASSERT_TRUE(same(game, played_straight_through(timeline, step)));
                for (const Snake& snake : game.state().snakes) {
                    with_a_crashed_snake += snake.crash ? 1 : 0;
                }
            }
        }
    }
    EXPECT_GT(with_a_crashed_snake, 0);
}

RC_GTEST_PROP(Timeline, RewindingAndRepeatingTheStepsReachesTheSameGame, (base::Seed seed)) {
    const auto setups = test::assorted_setups(seed);
    const int which = *rc::gen::inRange(0, static_cast<int>(setups.size()));
    const Timeline whole = test::wandering_round(setups[which], 600).timeline;
    Timeline timeline = whole;
    const Game end = timeline.game_at(whole.size());

    timeline.truncate(whole.size() - *rc::gen::inRange(0, whole.size() + 1));
    Game game = timeline.game_at(timeline.size());
    while (game.steps() < whole.size()) {
        timeline.push(whole.turns_at(game.steps()));
        game.step(whole.turns_at(game.steps()));
    }
    RC_ASSERT(same(game, end));
    RC_ASSERT(same(timeline.game_at(whole.size()), end));
}

TEST(Timeline, NothingOfAnAbandonedFutureSurvivesARewind) {
    Timeline timeline(setup_for(Mode::wrap));
    for (int i = 0; i < 1000; ++i) timeline.push({});
    timeline.game_at(1000);
    timeline.truncate(300);
    for (int i = 0; i < 700; ++i) timeline.push({Turn::left});
    EXPECT_TRUE(same(timeline.game_at(1000), played_straight_through(timeline, 1000)));
}

TEST(Timeline, SeekingStaysExactAfterCheckpointsAreThinnedOut) {
    // A staircase round a torus, which misses most of the food and so never bites itself.
    Timeline timeline({.mode = Mode::wrap, .size = {16, 128}});
    for (int i = 0; i < 540'000; ++i) timeline.push({i % 2 == 0 ? Turn::right : Turn::left});
    const int end = timeline.game_at(timeline.size()).steps();
    ASSERT_GT(end, 2048 * 256);
    for (const int step : {end - 1, 700}) {
        EXPECT_TRUE(same(timeline.game_at(step), played_straight_through(timeline, step)));
    }
}

}  // namespace
}  // namespace snake3d::snake
