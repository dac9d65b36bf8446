// Play with no guarantee: the pathfinder, foraging and the rivals.
#include "snake3d/snake/ai/forage.hpp"

#include <gtest/gtest.h>

#include "snake3d/snake/ai/rival.hpp"
#include "support/picture.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;
using test::game_from;

Route step_of(const Game& game, Turn turn) {
    return {game.state().ahead(0, turn).value()};
}

TEST(Pathfinder, ARouteCrossesTheBodyOnlyWhereTheTailHasPassed) {
    const Game game = game_from({".v..",  //
                                 ".v..",  //
                                 ".v..",  //
                                 "*vU.",  //
                                 ".>^."});
    EXPECT_EQ(Pathfinder(game.state(), 0, 0).route_to({12}).size(), 6);
}

TEST(Pathfinder, ThereIsNoRouteThroughAWall) {
    const Game game = game_from({"U.#*",  //
                                 "^.#."});
    EXPECT_TRUE(Pathfinder(game.state(), 0, 0).route_to({3}).empty());
}

TEST(Pathfinder, ADeadEndIsNoEscapeButTheTailIs) {
    const Game game = game_from({"#.##",  //
                                 "#.##",  //
                                 ".U.*",  //
                                 ".^<."});
    const Pathfinder pathfinder(game.state(), 0, 0);
    EXPECT_FALSE(pathfinder.prospect_after(step_of(game, Turn::none), 99).escapes);
    EXPECT_EQ(pathfinder.prospect_after(step_of(game, Turn::none), 99).room, 1);
    EXPECT_TRUE(pathfinder.prospect_after(step_of(game, Turn::right), 99).escapes);
}

TEST(Pathfinder, TerritoryEndsWhereAnotherHeadGetsAsSoon) {
    const Game game = game_from({">R..*..L<"});
    EXPECT_EQ(Pathfinder(game.state(), 0, 8).territory_after({2, Heading::right}, 99), 2);
}

TEST(Forage, OnlyARecklessSnakeTakesFoodWithNoWayOut) {
    const Game game = game_from({"#*#",  //
                                 ".U.",  //
                                 ".^."},
                                {.food_in_dead_ends = true});
    Habits habits = careful_habits(game.state(), 0);
    EXPECT_NE(forage(game.state(), 0, habits).back().cell, 1);
    habits.reckless = true;
    EXPECT_EQ(forage(game.state(), 0, habits).back().cell, 1);
}

TEST(Forage, WhereTheShortestWayIsATrapItFindsAnother) {
    Game game = game_from({"......#..*",  //
                           ">>>>>>R...",  //
                           ".........#",  //
                           ".......#.#"});
    Habits habits = careful_habits(game.state(), 0);
    EXPECT_EQ(forage(game.state(), 0, habits).size(), 1);
    habits.detours = 3;
    EXPECT_EQ(forage(game.state(), 0, habits).back().cell, 9);
}

TEST(Forage, WithNoWayOutItTakesTheMostRoom) {
    const Game game = game_from({".U..#*",  //
                                 "#^####"});
    EXPECT_EQ(forage(game.state(), 0, careful_habits(game.state(), 0)), step_of(game, Turn::right));
}

TEST(Rival, AHardOneKeepsOffACellThatAnotherHeadCouldTake) {
    const Game game = game_from({".......",  //
                                 ".......",  //
                                 ".>R*L<.",  //
                                 ".......",  //
                                 "......."});
    EXPECT_NE(rival_turn(game.state(), 0, Strength::hard), Turn::none);
}

TEST(Rival, OnlyAHardOneGoesForTheBonus) {
    State state = game_from({".....",  //
                             "..U.*",  //
                             "..^.."})
                      .state();
    state.items.push_back({.kind = ItemKind::bonus, .cell = 5, .lifetime = 9});
    EXPECT_EQ(rival_turn(state, 0, Strength::hard), Turn::left);
    EXPECT_NE(rival_turn(state, 0, Strength::easy), Turn::left);
    state.items.back().steps_left = 1;
    EXPECT_EQ(rival_turn(state, 0, Strength::hard), Turn::right);
}

TEST(Rival, AloneBothGrowLongAndTheHardOneSooner) {
    const auto steps_for_twenty_meals = [](Strength strength) {
        Game game(snake::Setup{.size = {14, 14}});
        while (!game.over() && game.meals() < 20 && game.steps() < 2000) {
            game.step({rival_turn(game.state(), 0, strength)});
        }
        EXPECT_EQ(game.meals(), 20);
        return game.steps();
    };
    EXPECT_LT(steps_for_twenty_meals(Strength::hard), steps_for_twenty_meals(Strength::easy));
}

TEST(Rival, FourHardOnesStillDareToEat) {
    Game game(snake::Setup{.players = max_snakes});
    while (!game.over() && game.steps() < 200) {
        Turns turns{};
        for (int i = 0; i < max_snakes; ++i) {
            turns[i] = rival_turn(game.state(), i, Strength::hard);
        }
        game.step(turns);
    }
    EXPECT_GT(game.meals(), 10);
}

TEST(Rival, AHardOneMostlyOutlivesAnEasyOne) {
    int hard_wins = 0;
    for (base::Seed seed = 0; seed < 20; ++seed) {
        Game game(snake::Setup{.seed = seed, .players = 2});
        while (!game.over() && game.steps() < 2000) {
            game.step({rival_turn(game.state(), 0, Strength::hard),
                       rival_turn(game.state(), 1, Strength::easy)});
        }
        hard_wins += game.winner() == 0 ? 1 : 0;
    }
    EXPECT_GT(hard_wins, 10);
}

}  // namespace
}  // namespace snake3d::ai
