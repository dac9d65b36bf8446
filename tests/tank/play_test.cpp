// Whole games of Tank, by scripted players and at random.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "player.hpp"
#include "snake3d/tank/state.hpp"

namespace snake3d::tank {
namespace {

TEST(Play, ABeginnerSurvivesTheFirstWaves) {
    for (base::Seed seed = 0; seed < 10; ++seed) {
        EXPECT_EQ(played_by(beginner, seed, 6).wave.number, 6) << seed;
    }
}

TEST(Play, TheSeedAndTheMovesDecideTheGame) {
    EXPECT_EQ(played_by(regular, 1, 4), played_by(regular, 1, 4));
    EXPECT_NE(played_by(regular, 1, 4), played_by(regular, 2, 4));
}

RC_GTEST_PROP(Play, APlayerWhoDoesNothingLoses, (base::Seed seed)) {
    Battle game(seed);
    for (int i = 0; i < 180 * base::ticks_per_second; ++i) game.tick({});
    RC_ASSERT(game.status().result == base::Result::lost);
}

bool all_in_field(const State& state) {
    const auto inside = [](const base::Body& body, int top) {
        const base::Point at = base::to_units(body.at);
        return at.x >= 0 && at.x <= field.width && at.y >= top && at.y <= field.height;
    };
    return std::ranges::all_of(state.shots, [&](const Shot& s) { return inside(s.body, 0); }) &&
           std::ranges::all_of(state.enemies, [&](const Enemy& enemy) {
               return inside(enemy.body, -traits(enemy.kind).radius);
           });
}

bool none_passed_through(const State& state) {
    return std::ranges::none_of(state.enemies, [&](const Enemy& enemy) {
        const auto crossed = [&](const base::Body& body, int radius) {
            return met(body, enemy.body, (radius + traits(enemy.kind).radius) * base::unit);
        };
        return crossed(state.tank.body, tank_radius) ||
               std::ranges::any_of(state.shots, [&](const Shot& shot) {
                   return crossed(shot.body, traits(shot.kind).radius);
               });
    });
}

RC_GTEST_PROP(Play, NothingPassesThroughAnythingOrLingersOutsideOrPilesUp, (base::Seed seed)) {
    base::Random random(seed);
    Battle game(seed, {.tick = quiet_ticks, .tank{.hits_left = 1000}, .wave{random.below(60)}});
    const State& state = game.state();
    base::Input input;
    for (int i = 0; i < 3000; ++i) {
        using namespace action;
        constexpr std::array keys{left,         right,       primary, barrel_left,
                                  barrel_right, machine_gun, ring,    homing};
        const base::Action key = keys[random.below(keys.size())];
        if (std::erase(input.held, key) == 0) input.held.push_back(key);
        input.presses = {key};
        game.tick(input);
        const bool bounded = state.shots.size() <= 60 && state.enemies.size() <= 6 * max_craft;
        if (!bounded || !all_in_field(state) || !none_passed_through(state)) {
            RC_FAIL("at tick " + std::to_string(state.tick));
        }
    }
}

}  // namespace
}  // namespace snake3d::tank
