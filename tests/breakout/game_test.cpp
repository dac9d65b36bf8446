#include "snake3d/breakout/game.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace snake3d::breakout {
namespace {

namespace action = base::action;
using base::Body;
using base::from_units;
using base::Point;
using base::Sound;
using base::to_units;
using base::unit;
using base::Vec;

base::Input press(const base::Action& pressed) {
    return {.presses = {pressed}};
}

/// A ball in play on the first wall, with the paddle in the middle.
State flying(Point at, Vec velocity) {
    return {.balls = {{from_units(at.x, at.y), velocity}}, .awaiting_serve = false};
}

State after(int ticks, const State& state, const base::Input& input = {}) {
    Breakout game(1, state);
    for (int i = 0; i < ticks; ++i) game.tick(input);
    return game.state();
}

/// A ball that hangs still, while the paddle catches `power`.
State catching(Power power) {
    State state = flying({100, 200}, {});
    state.pick_ups = {{{from_units(240, 305)}, power}};
    return after(1, state);
}

TEST(Serve, TheBallWaitsForSpaceThenLeavesUpAndToTheRight) {
    const State waiting = after(50, {});
    EXPECT_EQ(to_units(waiting.balls.at(0).at), (Point{240, 290}));
    const State served = after(1, waiting, press(action::primary));
    EXPECT_EQ(served.balls.at(0).at, from_units(242, 288));
    EXPECT_EQ(served.balls.at(0).before, from_units(240, 290));
    EXPECT_EQ(served.paddle.x, 240 * unit);
}

TEST(Paddle, MovesSevenATickAndStopsAtTheEdges) {
    EXPECT_EQ(after(3, {}, press(action::right)).paddle.x, 261 * unit);
    EXPECT_EQ(after(1, {}, press(action::left)).paddle.x_before, 240 * unit);
    EXPECT_EQ(after(99, {}, press(action::left)).paddle.x, 75 * unit / 2);
    EXPECT_EQ(after(99, {}, press(action::right)).paddle.x, 480 * unit - 75 * unit / 2);
}

TEST(Paddle, FollowsTheMouseUntilAnArrowIsUsed) {
    const State moved = after(1, {}, {.pointer = Point{100, 5}});
    EXPECT_EQ(after(5, moved).paddle.x, 100 * unit);
    EXPECT_EQ(after(5, after(1, moved, press(action::right))).paddle.x, 107 * unit);
    EXPECT_EQ(after(1, {}, {.pointer = Point{-2'000'000'000, 0}}).paddle.x, 75 * unit / 2);
}

TEST(Paddle, WhereTheBallLandsSetsItsAngle) {
    int previous = 180;
    for (const int x : {200, 215, 230, 240, 250, 265, 280}) {
        const Vec velocity = after(8, flying({x, 295}, from_units(0, 2))).balls.at(0).velocity;
        const int degrees = degrees_of(velocity);
        EXPECT_LT(degrees, previous);
        EXPECT_EQ(degrees > 90, x < 240);
        EXPECT_GE(-velocity.y, least_vertical_speed);
        previous = degrees;
    }
}

TEST(Paddle, ItsEdgeReturnsABallAtTopSpeed) {
    for (const int x : {194, 202, 278, 286}) {
        for (int y = 280; y < 285; ++y) {
            const State state = after(15, flying({x, y}, {0, top_speed}));
            EXPECT_LT(state.balls.at(0).velocity.y, 0);
            EXPECT_FALSE(state.awaiting_serve);
        }
    }
}

TEST(Paddle, DrivenSidewaysIntoTheBallGivesOneBounceUpward) {
    for (const base::Input& drive : {press(action::right), {.pointer = Point{440, 0}}}) {
        const State state = after(25, flying({300, 308}, from_units(0, 2)), drive);
        EXPECT_EQ(std::ranges::count(state.events, Event::Kind::paddle_hit, &Event::kind), 1);
        EXPECT_LT(state.balls.at(0).at.y, 295 * unit);
    }
}

TEST(Ball, ReflectsOffTheLeftRightAndTopEdges) {
    const auto velocity = [](Point at, int x, int y) {
        return to_units(after(3, flying(at, from_units(x, y))).balls.at(0).velocity);
    };
    EXPECT_EQ(velocity({12, 200}, -2, 2), (Point{2, 2}));
    EXPECT_EQ(velocity({468, 200}, 2, -2), (Point{-2, -2}));
    EXPECT_EQ(velocity({200, 12}, 2, -2), (Point{2, 2}));
    EXPECT_EQ(velocity({10, 10}, -2, -2), (Point{2, 2}));
}

TEST(Ball, KeepsALeastVerticalSpeedAfterABounce) {
    const State state = after(3, flying({12, 200}, {-3 * unit, -1}));
    EXPECT_EQ(state.balls.at(0).velocity, (Vec{3 * unit, -least_vertical_speed}));
}

TEST(Ball, QuickensWithEachReturnUpToACapButNotOnTheFirstWall) {
    State state = flying({240, 301}, from_units(0, 2));
    EXPECT_EQ(after(1, state).speed, first_speed);
    state.wall = 7;
    EXPECT_GT(after(1, state).speed, first_speed);
    state.speed = top_speed - 1;
    EXPECT_EQ(after(1, state).speed, top_speed);
}

TEST(Ball, AMissCostsOneOfThreeAndTheLastEndsTheGame) {
    State state = flying({50, 319}, from_units(0, 2));
    const State missed = after(1, state);
    EXPECT_EQ(missed.balls_left, 2);
    EXPECT_TRUE(missed.awaiting_serve);
    EXPECT_EQ(missed.balls, std::vector{serve});
    EXPECT_EQ(missed.events.at(0).kind, Event::Kind::ball_lost);

    state.balls_left = 1;
    const State over = after(1, state);
    EXPECT_EQ(Breakout(1, over).status().result, base::Result::lost);
    EXPECT_EQ(after(5, over, press(action::left)), over);
}

TEST(Bricks, TheFirstWallIsThreeRowsOfFive) {
    const std::vector<Brick>& bricks = walls().at(0).bricks;
    ASSERT_EQ(bricks.size(), 15U);
    for (int i = 0; i < 15; ++i) {
        EXPECT_EQ(bricks[i].box.min, from_units(30 + i % 5 * 85, 30 + i / 5 * 30));
        EXPECT_EQ(bricks[i].box.size(), from_units(75, 20));
        EXPECT_EQ(bricks[i].hits_left, 1);
    }
}

TEST(Bricks, ThereAreEightWallsAndEachLeavesRoomToPlay) {
    ASSERT_EQ(walls().size(), 8U);
    for (const Wall& wall : walls()) {
        EXPECT_GE(wall.bricks.size(), 15U) << wall.title;
        for (const Brick& brick : wall.bricks) {
            EXPECT_TRUE(brick.toughness >= 1 && brick.toughness <= 3) << wall.title;
            EXPECT_LE(brick.box.max.x, 445 * unit) << wall.title;
            EXPECT_LE(brick.box.max.y, 170 * unit) << wall.title;
        }
    }
}

TEST(Bricks, OneThatIsHitVanishesScoresAndSoundsOnItsSide) {
    Breakout game(1, flying({60, 121}, from_units(2, -2)));
    EXPECT_EQ(game.tick({}), (base::Cues{{Sound::brick, -72}}));
    EXPECT_EQ(game.state().bricks.size(), 14U);
    EXPECT_EQ(game.status().scores, std::vector{10});
    EXPECT_EQ(game.state().events.at(0).brick.row, 2);
}

TEST(Bricks, ReflectTheBallOffTheSideThatWasHit) {
    const auto velocity = [](Point at, int x, int y) {
        return to_units(after(1, flying(at, from_units(x, y))).balls.at(0).velocity);
    };
    EXPECT_EQ(velocity({60, 121}, 2, -2), (Point{2, 2}));
    EXPECT_EQ(velocity({60, 19}, 2, 2), (Point{2, -2}));
    EXPECT_EQ(velocity({19, 100}, 2, -2), (Point{-2, -2}));
    EXPECT_EQ(velocity({456, 40}, -2, 2), (Point{2, 2}));
}

TEST(Bricks, ACornerTurnsABallAtTopSpeedAndTakesOneHit) {
    const Box box{from_units(200, 100), from_units(275, 120)};
    for (int degrees = -160; degrees <= 70; ++degrees) {
        // From all round the bottom right corner, and a little off the line to it.
        State state = flying({}, base::polar(degrees + 180 + degrees % 7, top_speed));
        state.balls[0].at = box.max + base::polar(degrees, 60 * unit);
        state.bricks = {{.box = box, .toughness = 3}};
        for (int i = 0; i < 22; ++i) {
            state = after(1, state);
            ASSERT_FALSE(shorter_than(box.offset_to(state.balls[0].at), 10 * unit)) << degrees;
        }
        EXPECT_EQ(state.bricks.at(0).hits_left, 2) << degrees;
    }
}

TEST(Bricks, ClearingAWallBringsTheNextAndABallBackAndTheLastIsAWin) {
    State state = flying({60, 61}, from_units(0, -2));
    state.bricks.resize(1);
    state.balls_left = 1;
    const State next = after(1, state);
    EXPECT_EQ(next.bricks, walls().at(1).bricks);
    EXPECT_EQ(next.balls_left, 2);
    EXPECT_TRUE(next.awaiting_serve);
    EXPECT_FALSE(next.result);

    state.wall = 7;
    EXPECT_EQ(after(1, state).result, base::Result::won);
}

TEST(PickUps, AWidePaddleLastsAWhile) {
    const State state = catching(Power::wide_paddle);
    EXPECT_TRUE(state.pick_ups.empty());
    EXPECT_EQ(after(power_ticks - 1, state).paddle.width, wide_paddle_width);
    EXPECT_EQ(after(power_ticks + 30, state).paddle.width, 75);
}

TEST(PickUps, ASlowBallMovesAtThreeQuartersSpeed) {
    State state = catching(Power::slow_ball);
    state.balls[0].velocity = from_units(4, 0);
    EXPECT_EQ(after(10, state).balls.at(0).at, from_units(130, 200));
}

TEST(PickUps, LosingAnExtraBallCostsNothing) {
    State state = catching(Power::extra_balls);
    ASSERT_EQ(state.balls.size(), 3U);
    state.balls[0] = Body{from_units(50, 319), from_units(0, 2)};
    EXPECT_EQ(after(1, state).balls.size(), 2U);
    EXPECT_EQ(after(1, state).balls_left, 3);
}

TEST(PickUps, ADrySpellSendsExtraBallsWhichVanishIfMissed) {
    const State state = after(400, flying({100, 200}, {}));
    ASSERT_EQ(state.pick_ups.size(), 1U);
    EXPECT_EQ(state.pick_ups[0].power, Power::extra_balls);
    EXPECT_TRUE(after(290, state).pick_ups.empty());
}

}  // namespace
}  // namespace snake3d::breakout
