// The pace, the turn queue, and the grace before a crash.
#include "snake3d/snake/round.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <deque>

#include "support/picture.hpp"

namespace snake3d::snake {
namespace {

using test::Picture;
using test::picture_of;

Round round_from(const Picture& picture, const Setup& setup = {.speed = 10}) {
    return {setup, test::game_from(picture, setup)};
}

core::Cues pass(Round& round, int ticks) {
    core::Cues cues;
    for (; ticks > 0; --ticks) {
        round.tick();
        while (round.step_is_due()) cues = round.step();
    }
    return cues;
}

TEST(Pace, StartsAtTwoCellsASecondAndGainsAQuarterWithEachFoodUpToSeven) {
    const snake::Setup setup;
    for (const auto& [meals, steps] : {std::pair{0, 8}, {1, 9}, {19, 27}, {20, 28}, {50, 28}}) {
        const Position corridor = test::game_from({">R" + std::string(40, '.') + '*'}).position();
        Round round(setup, Game(setup, corridor, {core::Random(1), 0, meals}));
        pass(round, 400);
        EXPECT_EQ(round.game().steps(), steps) << meals << " meals";
    }
}

TEST(Pace, ASteadySpeedIsKeptExactlyEvenAtSeveralStepsATick) {
    for (const int speed : {1, 3, 7, 100, 333, max_speed}) {
        Round round(snake::Setup{.mode = Mode::wrap, .speed = speed});
        pass(round, 300);
        EXPECT_EQ(round.game().steps(), 3 * speed);
    }
}

TEST(Turns, TwoInsideOneStepAreTakenOneAfterTheOther) {
    Round round = round_from({"....*", ">>R.."});
    EXPECT_TRUE(round.steer(0, Heading::up));
    EXPECT_TRUE(round.steer(0, Heading::left));
    pass(round, 20);
    EXPECT_EQ(picture_of(round.position()), (Picture{".L<.*", "..^.."}));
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
    Round round(snake::Setup{.mode = Mode::wrap, .size = {128, 128}, .speed = 100});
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
        RC_ASSERT(round.position().snakes[0].head().heading == heading);
    }
}

TEST(Grace, ACrashComesATenthOfASecondLate) {
    Round round = round_from({"*.", ">R"});
    pass(round, 19);
    EXPECT_FALSE(round.game().over());
    EXPECT_EQ(pass(round, 1).at(0).sound, core::Sound::crash);
    EXPECT_EQ(round.game().status().result, core::Result::wall);
}

TEST(Grace, ATurnAtItsLastMomentSavesTheSnakeAndTheNextStepIsAWholeOne) {
    Round round = round_from({"*.", "..", ">R"});
    pass(round, 19);
    round.steer(0, Heading::up);
    pass(round, 10);
    EXPECT_EQ(picture_of(round.position()), (Picture{"*.", ".U", ".^"}));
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
        return picture_of(round.position());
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
    round.set_mercy(Mercy::relaxed);
    pass(round, 1000);
    EXPECT_EQ(round.game().steps(), 0);
    round.steer(0, Heading::up);
    pass(round, 1);
    EXPECT_EQ(picture_of(round.position()), (Picture{"*U", ".^"}));
}

TEST(Relaxed, ASnakeWithNoWayOutStillCrashes) {
    Round round = round_from({"*>R"});
    round.set_mercy(Mercy::relaxed);
    pass(round, 20);
    EXPECT_TRUE(round.game().over());
}

TEST(Meals, AQuickRunRisesInPitch) {
    Round round = round_from({">R*."});
    EXPECT_EQ(pass(round, 10).at(0).semitones, 0);
    EXPECT_EQ(pass(round, 10).at(0).semitones, 2);
}

}  // namespace
}  // namespace snake3d::snake
