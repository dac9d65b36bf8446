// Planning, the pilot as a whole, and batches of its games.
#include "snake3d/snake/ai/pilot.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "boards.hpp"
#include "snake3d/snake/ai/appraisal.hpp"
#include "snake3d/snake/ai/batch.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "support/picture.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;
using test::game_from;

constexpr int step_limit = 50'000;

void fly(Pilot& pilot, Game& game, int steps = step_limit) {
    for (; steps > 0 && !game.over(); --steps) game.step({pilot.choose(game.state(), 0)});
}

bool is_full(const Game& game) {
    return game.state().cells.free_count() == 0;
}

int outlook_of(const test::Picture& picture) {
    const Game game = game_from(picture);
    const Graph graph(game.state());
    Distances scratch(graph);
    return outlook_cost(CycleCover::of_body(graph, game.state().snakes[0]).value(), scratch);
}

TEST(Distances, CountCellsThatTheTailWillHaveLeft) {
    const Game game = game_from({"*v..",  //
                                 ".v..",  //
                                 ".v..",  //
                                 ".>>R"});
    const Graph graph(game.state());
    Distances distances(graph);
    distances.set_body(CycleCover::of_body(graph, game.state().snakes[0]).value());
    distances.measure_from_head();
    EXPECT_EQ(distances[0], 6);
    distances.measure_to(0, 6);
    EXPECT_EQ(distances[2], 2);
    distances.measure_to(0, 1);
    EXPECT_EQ(distances[2], Distances::unreached);
}

TEST(Appraisal, ACompactBodyCostsLessThanASprawlingOne) {
    EXPECT_LT(outlook_of({"v>v...",  //
                          "v^v...",  //
                          ">^>R..",  //
                          "......",  //
                          ".....*"}),
              outlook_of({"......",  //
                          ".>>>v.",  //
                          ".^..v.",  //
                          ".^.L<.",  //
                          ".^...*"}));
}

TEST(Planner, GoesStraightToFoodInTheOpen) {
    const Game game(snake::Setup{.size = {10, 10}});
    const Snake& snake = game.state().snakes[0];
    const Graph graph(game.state());
    const auto plan = plan_meal(graph, snake, 5, find_cycle(graph, snake).value());
    ASSERT_TRUE(plan);
    EXPECT_EQ(plan->path, (std::vector<Cell>{45, 35, 25, 15, 5}));
}

TEST(Planner, ARescueEndsOnARingThoughItStartsOnNone) {
    Game game = game_from({"..v..*",  //
                           "..v...",  //
                           "..v...",  //
                           "..D..."});
    const Snake& snake = game.state().snakes[0];
    const Graph graph(game.state());
    const auto plan = plan_rescue(graph, snake, 5);
    ASSERT_TRUE(plan);
    EXPECT_TRUE(test::walk(game, plan->path));
    EXPECT_TRUE(plan->cycle.carries(graph, snake));
}

RC_GTEST_PROP(Planner, EveryPlanEndsWithTheFoodEatenAndTheBodyOnItsRing, ()) {
    Game game(test::any_small_board());
    const Snake& snake = game.state().snakes[0];
    const Graph graph(game.state());
    HamiltonianCycle cycle = find_cycle(graph, snake).value();
    while (game.state().cells.free_count() > 1) {
        const int length = snake.length();
        const auto plan = plan_meal(graph, snake, game.state().food().value(), cycle);
        if (!plan) break;
        RC_ASSERT(test::walk(game, plan->path));
        cycle = plan->cycle;
        RC_ASSERT(snake.length() == length + 1);
        RC_ASSERT(cycle.carries(graph, snake) && cycle.carries_snugly(snake));
    }
    RC_ASSERT(game.meals() > 0);
}

TEST(Pilot, FillsEverySmallBoard) {
    base::Seed seed = 0;
    for (snake::Setup setup : test::open_boards(8, 4)) {
        setup.seed = ++seed;
        Game game(setup);
        Pilot pilot;
        fly(pilot, game, 1);
        EXPECT_TRUE(pilot.is_sure_to_win()) << test::name_of(setup);
        fly(pilot, game);
        EXPECT_TRUE(is_full(game)) << test::name_of(setup);
    }
}

TEST(Pilot, FillsALargeBoardOnWhichItHasStoppedPlanning) {
    const snake::Setup setup{.size = {61, 61}};
    Game game(setup);
    const State& state = game.state();
    const Graph graph(state);
    const HamiltonianCycle cycle = find_cycle(graph, state.snakes[0]).value();
    while (state.snakes[0].length() < 600) {
        test::walk(game, cycle.path_to(*state.food(), graph, state.snakes[0], Shortcuts::never));
    }
    Pilot pilot;
    fly(pilot, game, 5'000'000);
    EXPECT_TRUE(is_full(game));
}

TEST(Pilot, ShowsThePathThatItThenTakes) {
    Game game(snake::Setup{.size = {8, 8}});
    Pilot pilot;
    while (game.meals() < 20) {
        const Cell food = game.state().food().value();
        game.step({pilot.choose(game.state(), 0)});
        EXPECT_EQ(pilot.planned_path().front(), game.state().snakes[0].head().cell);
        EXPECT_EQ(pilot.planned_path().back(), food);
    }
}

TEST(Pilot, ACopyOrASecondAskingChoosesTheSame) {
    Game game(snake::Setup{.size = {7, 7}});
    Pilot pilot;
    while (!game.over()) {
        Pilot copy = pilot;
        const Turn turn = pilot.choose(game.state(), 0);
        ASSERT_EQ(pilot.choose(game.state(), 0), turn);
        ASSERT_EQ(copy.choose(game.state(), 0), turn);
        game.step({turn});
    }
    EXPECT_TRUE(is_full(game));
}

TEST(Pilot, WinsAfterARewind) {
    for (int steps = 10; steps < 200; steps += 17) {
        Game game(snake::Setup{.size = {8, 8}});
        Pilot pilot;
        fly(pilot, game, steps);
        Game rewound = game;
        fly(pilot, game, 13);
        fly(pilot, rewound);
        EXPECT_TRUE(is_full(rewound)) << "from step " << steps;
    }
}

TEST(Pilot, WinsAfterTakingOverAHalfPlayedGameOnAnotherBoard) {
    Pilot pilot;
    for (const int side : {6, 7, 8, 9}) {
        Game game(snake::Setup{.size = {side, side}});
        while (game.meals() < side * side / 3) {
            game.step({rival_turn(game.state(), 0, Strength::hard)});
            ASSERT_FALSE(game.over());
        }
        fly(pilot, game);
        EXPECT_TRUE(is_full(game)) << "side " << side;
    }
}

TEST(Pilot, FillsAMazeThatHasARing) {
    Game game(
        setup_for(read_level("########\n#......#\n#.^....#\n#..##..#\n#......#\n"
                             "#......#\n########")));
    Pilot pilot;
    fly(pilot, game);
    EXPECT_TRUE(is_full(game));
}

TEST(Pilot, TakesFoodInADeadEndRatherThanCircleForEver) {
    Game game = game_from({"....##",  //
                           ".U...*",  //
                           ".^..##"},
                          {.food_in_dead_ends = true});
    Pilot pilot;
    fly(pilot, game, 50);
    EXPECT_EQ(game.meals(), 0);
    EXPECT_FALSE(pilot.is_sure_to_win());
    fly(pilot, game);
    EXPECT_EQ(game.meals(), 1);
}

/// A 6x5 level with stray walls and a portal. The snake starts in the left column.
Level any_maze() {
    base::Random random(*rc::gen::arbitrary<base::Seed>());
    const auto anywhere = [&] { return Spot{1 + random.below(5), random.below(5)}; };
    Level level{.size = {6, 5}, .starts = {{{0, 1}, Heading::up}}};
    const Portal portal{.corner = anywhere(), .exit = anywhere(), .two_way = random.below(2) == 0};
    if (portal.corner != portal.exit) {
        level.portals.push_back(portal);
        if (portal.two_way) level.portals.push_back({portal.exit, portal.corner});
    }
    for (int walls = random.below(8); walls > 0; --walls) {
        const Spot wall = anywhere();
        if (wall != portal.corner && wall != portal.exit) level.walls.push_back(wall);
    }
    return level;
}

RC_GTEST_PROP(Pilot, InAnyMazeItCrashesOnlyWhenEveryTurnWould, ()) {
    Game game(setup_for(any_maze()));
    const State& state = game.state();
    const auto crashes = [&](Turn turn) { return state.obstacle(0, turn).has_value(); };
    Pilot pilot;
    while (!game.over() && game.steps() < 300) {
        const Turn turn = pilot.choose(state, 0);
        RC_ASSERT(!crashes(turn) || std::ranges::all_of(all_turns, crashes));
        game.step({turn});
    }
}

TEST(Batch, TheFiguresAreTheSameOnAnyNumberOfThreads) {
    const snake::Setup setup{.size = {6, 6}, .seed = 5};
    const BatchFigures one = play_batch(setup, 12, {}, 1);
    const BatchFigures three = play_batch(setup, 12, {}, 3);
    EXPECT_EQ(one.won, 12);
    EXPECT_EQ(one.mean_steps, three.mean_steps);
    EXPECT_EQ(one.max_steps, three.max_steps);
    EXPECT_LT(one.mean_steps, one.max_steps);  // So the games differ from each other.
    EXPECT_GE(one.slowest_move_ms * 1000, one.us_per_move);
}

TEST(Batch, TheFirstGameIsTheRoundWithThatSeed) {
    const snake::Setup setup{.size = {6, 6}, .seed = 9};
    Game game(setup);
    Pilot pilot;
    fly(pilot, game);
    EXPECT_EQ(play_batch(setup, 1, {}).max_steps, game.steps());
}

TEST(Batch, ProgressRisesToTheEndOnTheCallingThread) {
    const auto caller = std::this_thread::get_id();
    int last = 0;
    play_batch({.size = {4, 4}}, 20, [&](int done) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        EXPECT_GT(done, last);
        last = done;
    });
    EXPECT_EQ(last, 20);
}

TEST(Batch, AGameInWhichNoFoodCanBeReachedEndsAsNotWon) {
    // The portal leads one way, to a room from which there is none back.
    Level level = read_level("########\n#..#...#\n#^.#...#\n#..#...#\n########");
    level.portals = {{.corner = {2, 1}, .exit = {5, 2}, .two_way = false}};
    const BatchFigures figures = play_batch(setup_for(level), 4, {});
    EXPECT_EQ(figures.games, 4);
    EXPECT_EQ(figures.won, 0);
    EXPECT_GT(figures.max_steps, 500);  // It was given up: it did not crash.
}

TEST(Batch, ThePilotBeatsEasyRivalsMoreOftenThanNot) {
    EXPECT_GT(play_batch({.size = {15, 15}, .rivals = 1}, 20, {}).won, 10);
}

TEST(Batch, RefusesASetupThatCannotStart) {
    EXPECT_THROW(play_batch({.size = {2, 2}}, 1, {}), std::invalid_argument);
}

TEST(Batch, TheUsualBoardsAreFilledInFewSteps) {
    EXPECT_LT(play_batch({.size = {10, 10}}, 16, {}).mean_steps, 950);
    EXPECT_LT(play_batch({.size = {11, 11}}, 16, {}).mean_steps, 1550);
}

}  // namespace
}  // namespace snake3d::ai
