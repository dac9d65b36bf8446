// Each twist by example, and what happens where two meet.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <functional>

#include "snake3d/snake/rules/round.hpp"
#include "support/games.hpp"
#include "support/picture.hpp"

namespace snake3d::snake {
namespace {

using base::Result;
using test::pass;
using test::Picture;
using Kind = Event::Kind;
using enum Twist;

Twists mix(std::initializer_list<Twist> list) {
    Twists twists;
    for (const Twist twist : list) twists = twists.with(twist);
    return twists;
}

/// A round under way, with the picture's items as `arrange` leaves them and no others.
Game under_way(
    const Picture& picture, Twists twists,
    const std::function<void(State&)>& arrange = [](State&) {}) {
    State state = test::game_from(picture).state();
    state.steps = 2;
    arrange(state);
    return {{.speed = 10, .twists = twists}, state};
}

void pair_up(State& state) {
    for (Item& item : state.items) item = {.kind = item.kind, .cell = item.cell, .paired = true};
}

Picture snakes_of(const Game& game) {
    State state = game.state();
    state.items.clear();
    return test::picture_of(state);
}

auto count(const Game& game, ItemKind kind) {
    return std::ranges::count(game.state().items, kind, &Item::kind);
}

bool tells(const Events& events, Kind kind) {
    return std::ranges::count(events, kind, &Event::kind) > 0;
}

/// A straight run of meals, with room for obstacles well away from the head.
Game before_a_row_of_food(Twists twists) {
    Picture picture(9, std::string(14, '.'));
    picture[0] = ">R****........";
    return under_way(picture, twists);
}

TEST(Feast, KeepsFiveFoodsOutOrThreePairs) {
    Game game = test::game_from({">R*.....", "........"}, {.twists = mix({feast})});
    EXPECT_EQ(count(game, ItemKind::food), 5);
    game.step({});
    EXPECT_EQ(game.meals(), 1);
    EXPECT_EQ(count(game, ItemKind::food), 5);
    EXPECT_EQ(count(Game({.twists = mix({feast, portals})}), ItemKind::food), 6);
}

TEST(Feast, IsWonOnlyWhenTheLastCellIsEaten) {
    Game game = test::game_from({">R*.."}, {.twists = mix({feast})});
    game.step({});
    game.step({});
    EXPECT_FALSE(game.over());
    game.step({});
    EXPECT_EQ(game.status(), (base::Status{Result::won, {3}}));
}

TEST(Walls, EverySecondMealRaisesOne) {
    Game game = before_a_row_of_food(mix({walls}));
    for (const int standing : {0, 1, 1, 2}) {
        game.step({});
        EXPECT_EQ(std::ssize(game.state().walls), standing);
    }
}

TEST(Walls, NoneRisesWhereEveryCellWouldSplitTheBoard) {
    Game game = under_way({">R**..........."}, mix({walls}));
    game.step({});
    game.step({});
    EXPECT_TRUE(game.state().walls.empty());
}

TEST(Walls, NoneLeavesAPocketWithOneDoor) {
    std::size_t raised = 0;
    for (base::Seed seed = 0; seed < 100; ++seed) {
        State state = test::game_from({"..........",  //
                                       ">R**......",  //
                                       ".......#..",  //
                                       ".......#.."})
                          .state();
        Game game({.seed = seed, .twists = mix({walls})}, state);
        game.step({});
        game.step({});
        EXPECT_THAT(game.state().walls, testing::Each(testing::Not(testing::AnyOf(7, 17, 18, 19))));
        raised += game.state().walls.size();
    }
    EXPECT_GT(raised, 0U);
}

TEST(Walls, ARaisedOneEndsTheRound) {
    Game game = under_way({">R..*"}, mix({walls}), [](State& state) { state.cells.block(2); });
    game.step({});
    EXPECT_EQ(game.status().result, Result::wall);
}

TEST(Portals, TheHeadComesOutAtTheOtherFoodForOneMeal) {
    Game game = under_way({">R*...",  //
                           "......",  //
                           "..*..."},
                          mix({portals}), pair_up);
    EXPECT_TRUE(tells(game.step({}), Kind::jumped));
    EXPECT_EQ(snakes_of(game), (Picture{">>....", "......", "..R..."}));
    EXPECT_EQ(game.status().scores[0], 1);
    EXPECT_EQ(count(game, ItemKind::food), 2);
}

TEST(Portals, AHeadThatComesOutFacingAWallIsTurnedToAFreeWay) {
    Game game = under_way({">R*...",  //
                           "......",  //
                           ".....*"},
                          mix({portals}), pair_up);
    game.step({});
    EXPECT_EQ(snakes_of(game)[2], ".....U");
    EXPECT_EQ(game.state().snakes[0].bearing, Heading::up);
}

TEST(Twin, AMealMakesTheTailTheHead) {
    Game game = under_way({".v...",  //
                           ".>R*.",  //
                           "....."},
                          mix({twin}));
    EXPECT_TRUE(tells(game.step({}), Kind::swapped));
    EXPECT_EQ(snakes_of(game), (Picture{".U...", ".^<<.", "....."}));
    EXPECT_EQ(game.state().snakes[0].bearing, Heading::up);
}

TEST(Twin, OnAWorldTheNewBearingIsTheReverseOfTheOneThatTheTailHad) {
    State state = starting_state({.mode = Mode::cube, .size = {3, 3}});
    Pose pose = state.snakes[0].head().entering();
    const std::array turns{Turn::none, Turn::none, Turn::right};  // Over an edge, then along it.
    state.items.clear();
    for (const Turn turn : turns) pose = state.board->next(turned(pose, turn)).value();
    state.items.push_back({ItemKind::food, pose.cell});
    Game game({.twists = mix({twin})}, state);
    for (const Turn turn : turns) game.step({turn});
    EXPECT_EQ(game.meals(), 1);
    EXPECT_EQ(game.state().snakes[0].bearing, Heading::down);
}

TEST(Twin, WithPortalsTheEndThatJumpedBecomesTheTail) {
    Game game = under_way({".>R*.", ".....", "..*.."}, mix({portals, twin}), pair_up);
    game.step({});
    EXPECT_EQ(snakes_of(game), (Picture{".L<..", ".....", "..<.."}));
}

TEST(Twin, TheNewHeadHoldsAndIsThenGuidedAwayFromAWall) {
    Round round(under_way({">R*.", "...."}, mix({twin})));
    pass(round, 10);
    EXPECT_EQ(round.hold_left(), Round::hold_ticks);
    EXPECT_FALSE(round.steer(0, Heading::left));
    pass(round, Round::hold_ticks + 9);
    EXPECT_EQ(round.state().snakes[0].head().cell, 0);
    EXPECT_FALSE(round.course(0).blocked);
    round.tick();
    EXPECT_FALSE(tells(round.step(), Kind::crashed));
}

TEST(Twin, ThePlayersOwnTurnTakesThePlaceOfTheGuidedOne) {
    for (const Heading way : {Heading::up, Heading::down}) {
        Round round(under_way({"....", ">R*.", "...."}, mix({twin})));
        pass(round, 10);
        EXPECT_TRUE(round.steer(0, way));
        EXPECT_EQ(turned(Heading::left, round.next_turns()[0]), way);
    }
}

TEST(Runaway, FoodHopsEveryOtherStepUntilItIsCornered) {
    Game game = under_way({">R...*..", "........"}, mix({runaway}));
    game.step({});
    EXPECT_EQ(game.state().food(), 5);
    EXPECT_TRUE(tells(game.step({}), Kind::hopped));
    EXPECT_THAT(game.state().food().value(), testing::AnyOf(6, 13));

    Game cornered = under_way({">R...", "....*"}, mix({runaway}));
    for (const Turn turn : {Turn::none, Turn::none, Turn::none, Turn::right}) {
        EXPECT_FALSE(tells(cornered.step({turn}), Kind::hopped));
    }
    EXPECT_EQ(cornered.meals(), 1);
}

Game before_a_key(Twists twists) {
    Picture picture(9, std::string(14, '.'));
    picture[0] = ">R.*..........";
    return test::game_from(picture, {.twists = twists});
}

TEST(Keys, TheCageIsSolidUntilItsKeyIsTaken) {
    Game game = before_a_key(mix({keys, runaway}));
    const State& state = game.state();
    const Cell cage = state.food().value();
    EXPECT_EQ(state.first(ItemKind::key)->cell, 3);
    game.step({});
    EXPECT_EQ(state.food(), cage);
    EXPECT_EQ(state.obstacle_at(0, Pose{cage}), Result::wall);
    EXPECT_TRUE(tells(game.step({}), Kind::unlocked));
    EXPECT_FALSE(state.obstacle_at(0, Pose{cage}));
    EXPECT_EQ(state.snakes[0].length(), 2);
    EXPECT_EQ(game.status().scores[0], 0);
}

TEST(Keys, OneKeyOpensBothOfAPair) {
    Game game = before_a_key(mix({keys, portals}));
    EXPECT_EQ(std::ranges::count(game.state().items, true, &Item::locked), 2);
    game.step({});
    game.step({});
    EXPECT_EQ(std::ranges::count(game.state().items, true, &Item::locked), 0);
}

TEST(Keys, WithNoFairCellForACageTheFoodIsFree) {
    const Game game = test::game_from({">R.*......"}, {.twists = mix({keys})});
    EXPECT_EQ(game.state().items, (std::vector<Item>{{ItemKind::food, 3}}));
}

TEST(Poison, AToadstoolCostsThreePointsAndThreeCellsDownToTwoAndNone) {
    Game game =
        under_way({">>>>>R!!.*"}, mix({poison}), [](State& state) { state.snakes[0].score = 4; });
    EXPECT_TRUE(tells(game.step({}), Kind::poisoned));
    EXPECT_EQ(snakes_of(game)[0], "....>>R...");
    EXPECT_EQ(game.status().scores[0], 1);
    game.step({});
    EXPECT_EQ(snakes_of(game)[0], "......>R..");
    EXPECT_EQ(game.status().scores[0], 0);
}

TEST(Poison, EachMealGrowsAToadstool) {
    Game game = before_a_row_of_food(mix({poison}));
    for (int meal = 1; meal <= 3; ++meal) {
        game.step({});
        EXPECT_EQ(count(game, ItemKind::toadstool), meal);
    }
}

TEST(Peaceful, TheSnakeCrawlsOverItselfAndWaitsAtAWall) {
    Game game = under_way({">>>>v*",  //
                           "...L<."},
                          mix({peaceful}));
    game.step({Turn::right});
    EXPECT_EQ(game.state().snakes[0].head().cell, 3);
    const auto body = game.state().snakes[0].body;
    EXPECT_TRUE(tells(game.step({}), Kind::bumped));
    EXPECT_TRUE(game.step({}).empty());
    EXPECT_EQ(game.state().snakes[0].body, body);
    game.step({Turn::left});
    EXPECT_EQ(game.state().snakes[0].head().cell, 2);
    EXPECT_FALSE(game.over());
}

TEST(Peaceful, ItBacksOutOfADeadEnd) {
    Game game = under_way({"*.>R"}, mix({peaceful}));
    game.step({});
    EXPECT_EQ(snakes_of(game)[0], "..L<");
}

TEST(Peaceful, ItEndsWhenItIsAsLongAsTheBoardHasCells) {
    Game game = under_way({"v*", ">R"}, mix({peaceful}));
    game.step({Turn::left});
    EXPECT_EQ(game.status().result, Result::won);
}

TEST(Peaceful, ALoneSnakeTakesNoStepUntilItIsSteeredOffTheWall) {
    Round round(under_way({"*..", ".>R"}, mix({peaceful})));
    pass(round, 500);
    EXPECT_TRUE(round.is_waiting());
    round.steer(0, Heading::up);
    pass(round, 1);
    EXPECT_EQ(round.state().snakes[0].head().cell, 2);
}

TEST(Peaceful, HeadsThatMeetOnOneFoodBothLiveAndOneEats) {
    Game game = under_way({">R*L<", "....."}, mix({peaceful}));
    game.step({});
    EXPECT_FALSE(game.over());
    EXPECT_EQ(game.state().snakes[0].length() + game.state().snakes[1].length(), 5);
}

}  // namespace
}  // namespace snake3d::snake
