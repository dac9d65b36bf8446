// The pace, the turn queue, and the grace before a crash.
#include "snake3d/snake/rules/round.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <deque>

#include "snake3d/snake/formats/level_reader.hpp"
#include "support/games.hpp"
#include "support/picture.hpp"

namespace snake3d::snake {
namespace {

using test::pass;
using test::Picture;
using test::picture_of;

Round round_from(const Picture& picture, const Setup& setup = {.speed = 10}) {
    return Round(test::game_from(picture, setup));
}

TEST(Pace, StartsAtTwoCellsASecondAndGainsAQuarterWithEachFoodUpToSeven) {
    const snake::Setup setup;
    for (const auto& [meals, steps] : {std::pair{0, 8}, {1, 9}, {19, 27}, {20, 28}, {50, 28}}) {
        State corridor = test::game_from({">R" + std::string(40, '.') + '*'}).state();
        corridor.meals = meals;
        Round round(Game(setup, corridor));
        pass(round, 400);
        EXPECT_EQ(round.game().steps(), steps) << meals << " meals";
    }
}

TEST(Pace, ASteadySpeedIsKeptExactlyEvenAtSeveralStepsATick) {
    for (const int speed : {1, 3, 7, 100, 333, max_speed}) {
        Round round(Game({.mode = Mode::wrap, .speed = speed}));
        pass(round, 300);
        EXPECT_EQ(round.game().steps(), 3 * speed);
    }
}

TEST(Pace, DashingDoublesItForALoneSnakeAndGainsNoRaceTime) {
    for (const auto& [players, steps] : {std::pair{1, 10}, {2, 5}}) {
        Round round(Game({.mode = Mode::wrap, .speed = 5, .players = players}));
        round.set_dashing(true);
        pass(round, 100);
        EXPECT_EQ(round.game().steps(), steps);
        EXPECT_EQ(round.game().race_time(), steps * std::chrono::milliseconds(200));
    }
}

TEST(Pace, AHoldLateInAStepGivesAWholeStepAndAtLeast400Milliseconds) {
    for (const auto& [speed, ticks] : {std::pair{1, 100}, {10, 40}}) {
        Round round(Game({.mode = Mode::wrap, .speed = speed}));
        pass(round, 100 / speed - 1);
        round.hold();
        pass(round, ticks - 1);
        EXPECT_EQ(round.game().steps(), 0);
        pass(round, 1);
        EXPECT_EQ(round.game().steps(), 1);
    }
}

TEST(Turns, OneThatWouldLeadBackIntoTheNeckIsIgnored) {
    Round round(Game(setup_for(read_level(".1...\n..>..\n..1..\n.....\n"))));
    EXPECT_FALSE(round.steer(0, Heading::down));
    EXPECT_TRUE(round.steer(0, Heading::up));
}

TEST(Turns, TwoInsideOneStepAreTakenOneAfterTheOther) {
    Round round = round_from({"....*", ">>R.."});
    EXPECT_TRUE(round.steer(0, Heading::up));
    EXPECT_TRUE(round.steer(0, Heading::left));
    pass(round, 20);
    EXPECT_EQ(picture_of(round.state()), (Picture{".L<.*", "..^.."}));
}

TEST(Turns, TheHeadingAndItsOppositeTakeNoPlaceInTheQueue) {
    Round round = round_from({"....*", ">R..."});
    for (int i = 0; i < 5; ++i) {
        EXPECT_FALSE(round.steer(0, Heading::right));
        EXPECT_FALSE(round.steer(0, Heading::left));
    }
    EXPECT_TRUE(round.steer(0, Heading::up));
    EXPECT_EQ(round.course(0).through.turn, Turn::left);
}

RC_GTEST_PROP(Turns, NoneThatFitsIsLostAndNoneReverses, ()) {
    const auto moves = *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 6));
    Round round(Game({.mode = Mode::wrap, .size = {128, 128}, .speed = 100}));
    Heading heading = Heading::up;
    std::deque<Heading> asked;
    for (const int move : moves) {
        if (move < 4) {
            const Heading last = asked.empty() ? heading : asked.back();
            const Heading wanted = all_headings[move];
            const bool fits = asked.size() < 3 && wanted != last && wanted != opposite(last);
            RC_ASSERT(round.steer(0, wanted) == fits);
            if (fits) asked.push_back(wanted);
            continue;
        }
        if (!asked.empty()) {
            heading = asked.front();
            asked.pop_front();
        }
        pass(round, 1);
        RC_ASSERT(!round.game().over());
        RC_ASSERT(round.state().snakes[0].head().heading == heading);
    }
}

TEST(Grace, ACrashComesATenthOfASecondLate) {
    Round round = round_from({"*.", ">R"});
    pass(round, 19);
    EXPECT_FALSE(round.game().over());
    EXPECT_EQ(pass(round, 1).at(0).kind, Event::Kind::crashed);
    EXPECT_EQ(round.game().status().result, base::Result::wall);
}

TEST(Grace, ATurnAtItsLastMomentSavesTheSnakeAndTheNextStepIsAWholeOne) {
    Round round = round_from({"*.", "..", ">R"});
    pass(round, 19);
    round.steer(0, Heading::up);
    pass(round, 10);
    EXPECT_EQ(picture_of(round.state()), (Picture{"*.", ".U", ".^"}));
    pass(round, 1);
    EXPECT_EQ(round.game().steps(), 2);
}

TEST(Grace, AFatalTurnCanBeTakenBackByArrowOrByLeftAndRight) {
    const auto outcome = [](auto second_thought) {
        Round round = round_from({">R.*"});
        round.steer(0, Heading::up);
        pass(round, 15);
        round.steer(0, second_thought);
        pass(round, 10);
        return picture_of(round.state());
    };
    EXPECT_EQ(outcome(Heading::right), Picture{".>R*"});
    EXPECT_EQ(outcome(Turn::none), Picture{".>R*"});
}

TEST(Grace, ThereIsNoneInCompany) {
    Round round = round_from({"*.>R", ">R.."}, {.speed = 10, .players = 2});
    pass(round, 10);
    EXPECT_EQ(round.game().winner(), 1);
}

TEST(Relaxed, TheSnakeWaitsAtAnObstacleUntilItIsTurned) {
    Round round = round_from({"*.", ">R"});
    round.set_relaxed(true);
    pass(round, 1000);
    EXPECT_EQ(round.game().steps(), 0);
    round.steer(0, Heading::up);
    pass(round, 1);
    EXPECT_EQ(picture_of(round.state()), (Picture{"*U", ".^"}));
}

TEST(Relaxed, ASnakeWithNoWayOutStillCrashes) {
    Round round = round_from({"*>R"});
    round.set_relaxed(true);
    pass(round, 20);
    EXPECT_TRUE(round.game().over());
}

TEST(Meals, InQuickSuccessionMakeARun) {
    Round round = round_from({">R*."});
    for (const int run : {0, 1}) {
        EXPECT_EQ(pass(round, 10).at(0).kind, Event::Kind::ate);
        EXPECT_EQ(round.moments(0).meal.value().run, run);
    }
}

}  // namespace
}  // namespace snake3d::snake
