// The rules for several snakes.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "support/picture.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

using base::Result;
using test::Picture;
using test::picture_of;

Game after_one_step(const Picture& picture, int players, const Turns& turns = {}) {
    Game game = test::game_from(picture, {.players = players, .one_food = true});
    game.step(turns);
    return game;
}

/// A letter a snake: `a` for alive, `x` for crashed.
std::string fates(const Game& game) {
    std::string letters;
    for (const Snake& snake : game.state().snakes) letters += snake.crash ? 'x' : 'a';
    return letters;
}

TEST(Company, HeadsThatMeetOrSwapCellsBothDieAndNobodyEats) {
    for (const char* row : {">R.L<*", ">RL<*", ">R*L<"}) {
        const Game game = after_one_step({row}, 2);
        EXPECT_EQ(fates(game), "xx") << row;
        EXPECT_EQ(game.status(), (base::Status{Result::rival, {0, 0}})) << row;
        EXPECT_FALSE(game.winner()) << row;
    }
}

TEST(Company, AnothersTailIsFreeUnlessThatSnakeIsGrowing) {
    EXPECT_EQ(picture_of(after_one_step({">R>R.*"}, 2).state()), Picture{".>R>R*"});
    EXPECT_EQ(fates(after_one_step({">R>R*."}, 2)), "xa");
}

TEST(Company, TheLastAliveWins) {
    const Picture picture{"..>R",  //
                          ">R.*"};
    const Game against_a_person = after_one_step(picture, 2);
    EXPECT_EQ(against_a_person.status().result, Result::won);
    EXPECT_EQ(against_a_person.winner(), 1);

    const Game against_a_rival = after_one_step(picture, 1);
    EXPECT_EQ(against_a_rival.status().result, Result::wall);
    EXPECT_EQ(against_a_rival.winner(), 1);
}

TEST(Company, ACrashedSnakeLeavesTheBoardAndTheOthersPlayOn) {
    Game game = after_one_step({">R...",  //
                                "*..>R",  //
                                ">R..."},
                               1);
    EXPECT_EQ(fates(game), "axa");
    game.step({});
    game.step({Turn::right, Turn::left});
    EXPECT_FALSE(game.over());
    EXPECT_EQ(picture_of(game.state()), (Picture{"...v.",  //
                                                 "*..D.",  //
                                                 "...>R"}));
}

TEST(Company, TheRoundEndsWhenNoPersonIsLeft) {
    const Game game = after_one_step({"..>R", ">R*.", ">R.."}, 1);
    EXPECT_EQ(fates(game), "xaa");
    EXPECT_EQ(game.status().result, Result::wall);
    EXPECT_EQ(game.winner(), 1);
}

TEST(Company, OnAFullBoardAPersonWinsOnlyWithTheTopScore) {
    const auto result_with = [](int person_score) {
        State state = test::game_from({">R#>R*",  //
                                       "L<####"})
                          .state();
        state.snakes[0].score = person_score;
        state.snakes[2].score = 1;
        Game game({}, state);
        game.step({Turn::right, Turn::none, Turn::right});  // Two chase each other's tails.
        return game.status().result;
    };
    EXPECT_EQ(result_with(0), Result::rival);
    EXPECT_EQ(result_with(1), Result::won);
}

RC_GTEST_PROP(Company, TheOrderOfTheSnakesGivesNoneAnEdge, (base::Seed seed)) {
    const snake::Setup setup{.mode = Mode::wrap, .size = {6, 6}, .seed = seed, .players = 4};
    Game game(setup);
    std::vector<Snake> reversed(game.state().snakes.rbegin(), game.state().snakes.rend());
    State state(game.state().board, reversed);
    state.items = game.state().items;
    Game mirror(setup, state);

    base::Random random(seed);
    while (!game.over() && game.steps() < 100) {
        Turns turns = test::wander(game.state(), random);
        game.step(turns);
        std::ranges::reverse(turns);
        mirror.step(turns);
    }
    reversed = mirror.state().snakes;
    std::ranges::reverse(reversed);
    RC_ASSERT(reversed == game.state().snakes);
    RC_ASSERT(mirror.over() == game.over());
}

}  // namespace
}  // namespace snake3d::snake
