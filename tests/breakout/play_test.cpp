// Whole games of Breakout, by scripted players and at random.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "player.hpp"
#include "snake3d/base/game.hpp"

namespace snake3d::breakout {
namespace {

using base::unit;

TEST(Play, AGoodPlayerClearsEveryWall) {
    for (const base::Seed seed : {1, 2, 3}) {
        EXPECT_EQ(played_by(expert, seed).result, base::Result::won) << seed;
    }
}

TEST(Play, TheSameSeedAndMovesGiveTheSameGame) {
    EXPECT_EQ(played_by(beginner, 4), played_by(beginner, 4));
}

TEST(Play, APlayerWhoOnlyServesLoses) {
    Breakout game(1);
    for (int i = 0; i < 60 * base::ticks_per_second; ++i) {
        game.tick({.presses = {base::action::primary}});
    }
    EXPECT_EQ(game.status().result, base::Result::lost);
}

bool is_legal(const base::Body& ball, const State& state) {
    const base::Fixed radius = ball_radius * unit;
    const bool in_field = ball.at.x >= radius && ball.at.x <= field.width * unit - radius &&
                          ball.at.y >= radius && ball.at.y <= field.height * unit;
    const bool in_brick = std::ranges::any_of(state.bricks, [&](const Brick& brick) {
        return shorter_than(brick.box.offset_to(ball.at), radius);
    });
    return in_field && !in_brick && std::abs(ball.velocity.y) >= least_vertical_speed &&
           shorter_than(ball.at - ball.before, top_speed + 2);
}

RC_GTEST_PROP(Play, BallsStayInTheFieldAndOutOfBricksAndEverythingIsBounded, (base::Seed seed)) {
    base::Random random(seed);
    Breakout game(seed, {.wall = random.below(8), .balls_left = 1000});
    const State& state = game.state();
    for (int i = 0; i < 4000; ++i) {
        base::Input input{.presses = {base::action::play[random.below(5)]}};
        if (random.below(4) == 0) input.pointer = {random.below(600) - 60, 0};
        game.tick(input);
        if (state.result) break;  // A lost game keeps its last ball, just under the field.
        const bool legal = std::ranges::all_of(
            state.balls, [&](const base::Body& ball) { return is_legal(ball, state); });
        const bool bounded = !state.balls.empty() && state.balls.size() <= max_balls_in_play &&
                             state.pick_ups.size() <= 20 &&
                             state.events.size() <= base::max_recent_events;
        if (!legal || !bounded) RC_FAIL("at tick " + std::to_string(state.tick));
    }
}

}  // namespace
}  // namespace snake3d::breakout
