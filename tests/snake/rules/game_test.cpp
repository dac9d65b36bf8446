#include "snake3d/snake/rules/game.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <map>

#include "snake3d/snake/formats/level_reader.hpp"
#include "support/picture.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

using base::Result;
using base::Status;
using test::game_from;
using test::Picture;
using test::picture_of;

TEST(Rules, ASnakeMovesOneCellAStepAndTurnsRelativeToItself) {
    Game game = game_from({"...*",  //
                           ">>R."});
    game.step({Turn::left});
    game.step({Turn::left});
    EXPECT_EQ(picture_of(game.state()), (Picture{".L<*",  //
                                                 "..^."}));
    EXPECT_EQ(game.state().snakes[0].bearing, Heading::left);
}

TEST(Rules, FoodScoresOneAndTheTailStaysPut) {
    Game game = game_from({">R*."});
    game.step({});
    EXPECT_EQ(picture_of(game.state()), (Picture{">>R*"}));
    EXPECT_EQ(game.status(), (Status{std::nullopt, {1}}));
    EXPECT_FALSE(game.state().snakes[0].vacated);
}

TEST(Rules, AWallOrTheEdgeEndsTheRoundWithTheSnakeWhereItWas) {
    for (const Picture& picture : {Picture{"*>R"}, Picture{"*>R#."}}) {
        Game game = game_from(picture);
        game.step({});
        EXPECT_EQ(game.status().result, Result::wall);
        EXPECT_EQ(game.state().snakes[0].crash, (Crash{Result::wall, 1}));
        EXPECT_EQ(picture_of(game.state()), picture);
    }
}

TEST(Rules, TheBodyEndsTheRound) {
    Game game = game_from({">>v*",  //
                           ".L<."});
    game.step({Turn::right});
    EXPECT_EQ(game.status().result, Result::self);
    EXPECT_FALSE(game.winner());
}

TEST(Rules, TheCellThatTheTailLeavesIsFree) {
    Game game = game_from({">v.*",  //
                           "L<.."});
    for (int i = 0; i < 8; ++i) game.step({Turn::right});
    EXPECT_FALSE(game.over());
    EXPECT_EQ(picture_of(game.state()), (Picture{">v.*",  //
                                                 "L<.."}));
}

TEST(Rules, EatingTheLastFoodWins) {
    Game game = game_from({">>v",  //
                           "*L<"});
    game.step({});
    EXPECT_EQ(game.status(), (Status{Result::won, {1}}));
    EXPECT_EQ(game.winner(), 0);
    EXPECT_FALSE(game.state().food());
}

RC_GTEST_PROP(Rules, WithOneFreeCellLeftTheFoodIsThere, (base::Seed seed)) {
    Game game = game_from({".>R*"}, {.seed = seed});
    game.step({});
    RC_ASSERT(picture_of(game.state()) == Picture{"*>>R"});
}

RC_GTEST_PROP(Rules, ASealedPocketGetsNoFoodAndNeedNotBeFilled, (base::Seed seed)) {
    snake::Setup setup = setup_for(read_level("#.>.#..>..#"));
    setup.seed = seed;
    Game game(setup);
    game.step({});
    RC_ASSERT(game.status().result == Result::won);
}

TEST(Rules, FoodFallsEvenlyOnTheFreeCells) {
    std::map<Cell, int> counts;
    for (base::Seed seed = 0; seed < 2000; ++seed) {
        ++counts[game_from({"..>R", "#.#."}, {.seed = seed}).state().food().value()];
    }
    using namespace testing;
    const auto about_a_quarter = AllOf(Gt(430), Lt(570));
    EXPECT_THAT(counts, ElementsAre(Pair(0, about_a_quarter), Pair(1, about_a_quarter),
                                    Pair(5, about_a_quarter), Pair(7, about_a_quarter)));
}

RC_GTEST_PROP(Occupancy, CountsFreeCellsInIndexOrder, ()) {
    const auto playable = *rc::gen::container<std::vector<bool>>(200, rc::gen::arbitrary<bool>());
    const Occupancy cells(playable);
    int k = 0;
    for (Cell cell = 0; cell < std::ssize(playable); ++cell) {
        if (playable[cell]) RC_ASSERT(cells.kth_free(k++) == cell);
    }
    RC_ASSERT(cells.free_count() == k);
}

/// Each snake is one unbroken line on cells marked as its own. Returns how many cells they cover.
int check_bodies(const State& state) {
    int covered = 0;
    for (int i = 0; i < state.snake_count(); ++i) {
        const Snake& snake = state.snakes[i];
        if (snake.crash && state.snake_count() > 1) continue;
        covered += snake.length();
        for (int j = 0; j < snake.length(); ++j) {
            const Segment& at = snake.body[j];
            RC_ASSERT(state.cells.owner(at.cell) == i);
            if (j == 0) continue;
            RC_ASSERT(state.board->next(at.leaving()) == snake.body[j - 1].entering());
        }
    }
    return covered;
}

RC_GTEST_PROP(Rules, OnEveryBoardSnakesStayWholeAndFoodLiesOnAFreeCell, (base::Seed seed)) {
    const auto setup = *rc::gen::elementOf(test::assorted_setups(seed));
    Game game(setup);
    base::Random random(seed);
    const State& now = game.state();
    const int playable = now.cells.free_count() + check_bodies(now);
    while (!game.over() && game.steps() < 150) {
        game.step(test::wander(now, random));
        RC_ASSERT(now.cells.free_count() + check_bodies(now) == playable);
        RC_ASSERT(now.food() || now.cells.free_count() == 0);
        for (const Item& item : now.items) {
            RC_ASSERT(now.cells.is_free(item.cell) && now.item_at(item.cell) == &item);
        }
    }
    int growth = 0;
    for (const Snake& snake : now.snakes)
        growth += snake.length() - preset(setup.mode).rules.start_length;
    RC_ASSERT(growth == game.meals());
}

/// A game just after its fifth meal. The snake runs along `row`, which has food in front of it.
Game after_fifth_meal(const std::string& row, Mode mode, base::Seed seed = 0) {
    const Setup setup{.mode = mode, .seed = seed};
    State state = game_from({row}, setup).state();
    state.meals = 4;
    Game game(setup, state);
    game.step({});
    return game;
}

TEST(Bonus, FollowsEachFifthFoodInEveryModeButClassicAndRetro) {
    for (const snake::Setup& setup : test::assorted_setups(3)) {
        const bool expected = setup.mode != Mode::classic && setup.mode != Mode::retro;
        Game game(setup);
        base::Random random(3);
        while (!game.over() && game.steps() < 2000 && game.state().cells.free_count() > 2) {
            const int meals = game.meals();
            game.step(test::wander(game.state(), random));
            const Item* bonus = game.state().first(ItemKind::bonus);
            const bool fresh = bonus != nullptr && bonus->steps_left == bonus->lifetime;
            ASSERT_EQ(fresh, expected && game.meals() / 5 > meals / 5);
        }
    }
}

/// A snake of two on an open row, with a bonus `distance` cells ahead that lasts ten steps.
Game chasing_bonus(int distance) {
    State state = game_from({">R.............*"}).state();
    state.items.push_back({ItemKind::bonus, 1 + distance, 10});
    Game game({}, state);
    while (game.steps() < distance) game.step({});
    return game;
}

TEST(Bonus, IsWorthFiveDownToOneThenVanishesAndNeverGrowsTheSnake) {
    for (const auto& [distance, worth] : {std::pair{1, 5}, {2, 5}, {3, 4}, {10, 1}, {11, 0}}) {
        const Game game = chasing_bonus(distance);
        EXPECT_EQ(game.state().snakes[0].score, worth) << distance;
        EXPECT_EQ(game.state().snakes[0].length(), 2);
        EXPECT_EQ(game.meals(), 0);
        EXPECT_EQ(game.state().first(ItemKind::bonus), nullptr);
    }
}

RC_GTEST_PROP(Bonus, NeverTakesACellThatFoodNeeds, (base::Seed seed)) {
    RC_ASSERT(after_fifth_meal(">R*.", Mode::wrap, seed).state().items.size() == 1);

    Game game = after_fifth_meal(">R*..", Mode::wrap, seed);
    RC_ASSERT(game.state().items.size() == 2);
    while (!game.over() && game.steps() < 20) game.step({});
    RC_ASSERT(game.status().result == Result::won);
}

}  // namespace
}  // namespace snake3d::snake
