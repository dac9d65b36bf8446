// Goals, the burrow, the gem, race time and the food of a versus round.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>

#include "snake3d/snake/rules/board/nearby.hpp"
#include "support/picture.hpp"

namespace snake3d::snake {
namespace {

using base::Result;
using test::game_from;
using namespace std::chrono_literals;

void go_straight(Game& game, int steps) {
    for (; steps > 0; --steps) game.step({});
}

TEST(Goal, IsWonOnTheLastFood) {
    Game game = game_from({">R*.*..."}, {.goal = 2});
    go_straight(game, 2);
    EXPECT_FALSE(game.over());
    EXPECT_EQ(game.step({}).back().kind, Event::Kind::won);
    EXPECT_EQ(game.status(), (base::Status{Result::won, {2}}));
}

TEST(Goal, OpensTheBurrowWhichMustThenBeEntered) {
    Game game = game_from({">R*.@."}, {.goal = 1});
    EXPECT_TRUE(game.state().first(ItemKind::burrow)->locked);
    EXPECT_EQ(game.step({}).back().kind, Event::Kind::unlocked);
    EXPECT_FALSE(game.state().food());
    game.step({});
    EXPECT_FALSE(game.over());
    EXPECT_EQ(game.step({}).front().kind, Event::Kind::burrowed);
    EXPECT_EQ(game.status().result, Result::won);
}

TEST(Goal, ASnakeCrawlsOverAShutBurrow) {
    Game game = game_from({">R@..*"}, {.goal = 1});
    go_straight(game, 3);
    EXPECT_FALSE(game.over());
    EXPECT_EQ(game.state().first(ItemKind::burrow)->cell, 2);
}

TEST(Goal, TheGemIsKeptAndNeitherFeedsNorScores) {
    Game game = game_from({">R$.*"});
    EXPECT_EQ(game.step({}).front().kind, Event::Kind::took);
    EXPECT_TRUE(game.state().snakes[0].has_gem);
    EXPECT_EQ(game.state().snakes[0].length(), 2);
    EXPECT_EQ(game.status().scores[0], 0);
}

TEST(Goal, TheFirstSnakeToReachItWins) {
    Game game = game_from({">R..*", ">R*.."}, {.rivals = 1, .goal = 1});
    game.step({});
    EXPECT_EQ(game.status().result, Result::rival);
    EXPECT_EQ(game.winner(), 1);
}

TEST(Goal, TheBurrowTakesOnlyASnakeThatHasEatenItsOwnGoal) {
    Game game = game_from({">R.@.*..", ">R*....."}, {.rivals = 1, .goal = 1});
    go_straight(game, 2);
    EXPECT_FALSE(game.state().first(ItemKind::burrow)->locked);
    EXPECT_FALSE(game.over());
}

TEST(Goal, MustStillBeReachedWhenTheRivalIsOut) {
    Game game = game_from({">R.*.", "*..>R"}, {.rivals = 1, .goal = 1});
    game.step({});
    EXPECT_FALSE(game.over());
    game.step({});
    EXPECT_EQ(game.status().result, Result::won);
}

TEST(RaceTime, IsTheSumOfTheStepsLengthsAtTheirPace) {
    Game game = game_from({">R.*.........*"});
    go_straight(game, 2);
    EXPECT_EQ(game.race_time(), 1s);
    go_straight(game, 9);  // At two and a quarter cells a second.
    EXPECT_EQ(std::chrono::round<std::chrono::microseconds>(game.race_time()), 5s);
}

TEST(Versus, EachSnakeHasAFirstFoodAndNoneIsNearerToOne) {
    for (const Mode mode : {Mode::classic, Mode::retro, Mode::wrap}) {
        for (int size = 0; size < 20 * 20; ++size) {
            const int players = 2 + size % 3;
            const Game game(
                {.mode = mode, .size = {4 + size % 20, 4 + size / 20}, .players = players});
            const State& state = game.state();
            const auto nearest_food = [&](const Snake& snake) {
                int nearest = state.board->cell_count();
                for (const Item& food : state.items) {
                    nearest = std::min(
                        nearest, manhattan_distance(*state.board, snake.head().cell, food.cell));
                }
                return nearest;
            };
            ASSERT_EQ(std::ssize(state.items), players);
            for (const Snake& snake : state.snakes) {
                ASSERT_EQ(nearest_food(snake), nearest_food(state.snakes[0]))
                    << name(mode) << ' ' << state.board->width() << 'x' << state.board->height();
            }
        }
    }
}

}  // namespace
}  // namespace snake3d::snake
