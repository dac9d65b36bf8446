#include "snake3d/tank/game.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "snake3d/tank/actions.hpp"

namespace snake3d::tank {
namespace {

using base::Action;
using base::from_units;
using base::Point;
using base::to_units;
using base::unit;

base::Input hold(const Action& held) {
    return {.held = {held}};
}

State after(int ticks, const State& state, const base::Input& input = {}) {
    Battle game(1, state);
    for (int i = 0; i < ticks; ++i) game.tick(input);
    return game.state();
}

/// The key goes down, and stays down for that many ticks.
State pressing(const Action& key, const State& state = {}, int ticks = 1) {
    return after(ticks - 1, after(1, state, {.presses = {key}}), hold(key));
}

State facing(EnemyKind kind, Point at, std::optional<int> attack_in = {}) {
    return {.enemies = {{.kind = kind, .body = {from_units(at.x, at.y)}, .attack_in = attack_in}}};
}

TEST(Driving, TheArrowsDriveFromTheBottomCentreAsFarAsTheEdges) {
    EXPECT_EQ(State{}.tank.body.at, from_units(400, 600));
    EXPECT_EQ(pressing(action::right).tank.body.at, from_units(404, 600));
    EXPECT_EQ(pressing(action::left, {}, 200).tank.body.at.x, 50 * unit);
    EXPECT_EQ(pressing(action::right, {}, 200).tank.body.at.x, 750 * unit);
}

TEST(Barrel, ATapTurnsItFiveDegreesHoweverSlowTheTap) {
    for (const int ticks : {1, 10, 30}) {
        EXPECT_EQ(pressing(action::barrel_left, {}, ticks).tank.barrel, 50);
        EXPECT_EQ(pressing(action::barrel_right, {}, ticks).tank.barrel, 40);
    }
    const base::Input two_taps{.presses = {action::barrel_left, action::barrel_left}};
    EXPECT_EQ(after(1, {}, two_taps).tank.barrel, 55);
}

TEST(Barrel, AHeldKeyRepeatsUntilTheBarrelIsLevel) {
    EXPECT_EQ(pressing(action::barrel_left, {}, 35).tank.barrel, 60);
    EXPECT_EQ(pressing(action::barrel_left, {}, 200).tank.barrel, 180);
    EXPECT_EQ(pressing(action::barrel_right, {}, 200).tank.barrel, 0);
}

TEST(Barrel, PointsAtTheMouseButNeverIntoTheGround) {
    const auto barrel = [](Point pointer) {
        return after(1, {}, {.pointer = pointer}).tank.barrel;
    };
    EXPECT_EQ(barrel({400, 100}), 90);
    EXPECT_EQ(barrel({100, 300}), 135);
    EXPECT_EQ(barrel({100, 900}), 180);
    EXPECT_EQ(barrel({2'000'000'000, 900}), 0);
}

TEST(Barrel, StaysOnTheMouseWhileDrivingUntilAKeyTurnsIt) {
    const State aimed = after(1, {}, {.pointer = Point{400, 400}});
    EXPECT_EQ(pressing(action::left, aimed, 50).tank.barrel, 45);
    const State turned = after(9, pressing(action::barrel_left, aimed));
    EXPECT_EQ(turned.tank.barrel, 95);
    EXPECT_EQ(turned.pointer, (Point{400, 400}));
}

TEST(Missile, LeavesTheMuzzleAtTenATick) {
    const State fired = pressing(action::primary);
    ASSERT_EQ(fired.shots.size(), 1U);
    EXPECT_EQ(to_units(fired.shots[0].body.before), (Point{464, 536}));
    EXPECT_EQ(to_units(fired.shots[0].body.at), (Point{471, 529}));
    EXPECT_EQ(to_units(after(10, fired).shots.at(0).body.at), (Point{541, 459}));
}

TEST(Missile, TheNextWaitsUntilItHasLeftTheField) {
    const State flying = pressing(action::primary, after(45, pressing(action::primary)));
    ASSERT_EQ(flying.shots.size(), 1U);
    EXPECT_EQ(flying.shots[0].fired_at, 1);
    const State gone = after(1, flying);
    EXPECT_TRUE(gone.shots.empty());
    EXPECT_EQ(pressing(action::primary, gone).shots.size(), 1U);
}

TEST(Missile, DestroysADroneScoresAndFreesTheNext) {
    const State hit = after(5, pressing(action::primary, facing(EnemyKind::drone, {520, 480})));
    EXPECT_TRUE(hit.enemies.empty());
    EXPECT_EQ(hit.score, 20);
    EXPECT_EQ(hit.events.at(0).kind, Event::Kind::enemy_destroyed);
    EXPECT_EQ(pressing(action::primary, hit).shots.at(0).fired_at, 7);
}

TEST(Missile, IsTwentyAcross) {
    for (const int x : {420, 421}) {  // A bomb is 22 across.
        State state = facing(EnemyKind::bomb, {x, 305});
        state.tank.barrel = 90;
        EXPECT_EQ(after(60, pressing(action::primary, state)).enemies.empty(), x == 420);
    }
}

TEST(Missile, ABomberTakesThree) {
    State state = facing(EnemyKind::bomber, {600, 400});
    for (int i = 0; i < 3; ++i) {
        EXPECT_EQ(state.enemies.size(), 1U);
        state = after(30, pressing(action::primary, state));
    }
    EXPECT_TRUE(state.enemies.empty());
}

TEST(MachineGun, FiresWhileHeldOverheatsAndWaitsUntilItIsCold) {
    EXPECT_EQ(pressing(action::machine_gun, {}, 29).shots.size(), 5U);
    const State hot = pressing(action::machine_gun, {}, 250);
    EXPECT_TRUE(hot.weapons.overheated);
    EXPECT_TRUE(after(200, hot, hold(action::machine_gun)).shots.empty());
    EXPECT_FALSE(after(260, hot, hold(action::machine_gun)).shots.empty());
}

TEST(Ring, SpreadsAllRoundEvenFromACorner) {
    std::set<int> directions;
    for (const Shot& shot : pressing(action::ring, pressing(action::left, {}, 200)).shots) {
        directions.insert(degrees_of(shot.body.velocity));
    }
    EXPECT_EQ(directions.size(), 36U);
    EXPECT_EQ(*directions.begin(), -170);
    EXPECT_EQ(*directions.rbegin(), 180);
}

TEST(Homing, FindsACraftWhereverTheBarrelPoints) {
    for (const Point at : {Point{50, 400}, Point{400, 80}, Point{750, 200}}) {
        EXPECT_EQ(after(200, pressing(action::homing, facing(EnemyKind::gunner, at))).score, 50);
    }
}

TEST(Salvos, StartChargedAndMustRecharge) {
    for (const auto& [weapon, ticks] : {std::pair{action::ring, 1200}, {action::homing, 1500}}) {
        const State early = pressing(weapon, after(ticks - 2, pressing(weapon)));
        EXPECT_EQ(early.weapons.last_shot.value_or(Shot{}).fired_at, 1);
        EXPECT_FALSE(pressing(weapon, early).shots.empty());
    }
}

TEST(Enemies, NoneComeInTheFirstSeconds) {
    EXPECT_TRUE(after(quiet_ticks, {}).enemies.empty());
    EXPECT_EQ(after(quiet_ticks, {}).wave.number, 1);
    EXPECT_FALSE(after(quiet_ticks + 300, {}).enemies.empty());
}

TEST(Enemies, ADronesBombHitsATankThatStaysAndMissesOneThatDrives) {
    const State state = facing(EnemyKind::drone, {400, 400}, 1);
    EXPECT_EQ(after(150, state).tank.hits_left, 2);
    const State dodged = after(150, state, hold(action::left));
    EXPECT_EQ(dodged.tank.hits_left, 3);
    EXPECT_EQ(dodged.events.at(0).kind, Event::Kind::ground_hit);
}

TEST(Enemies, ABomberDropsThreeBombs) {
    const State state = after(1, facing(EnemyKind::bomber, {400, 100}, 1));
    EXPECT_EQ(std::ranges::count(state.enemies, EnemyKind::bomb, &Enemy::kind), 3);
}

TEST(Enemies, DiversAndGunnersHaltInWarningThenAimAtTheTank) {
    for (const EnemyKind kind : {EnemyKind::diver, EnemyKind::gunner}) {
        State state = facing(kind, {100, 200}, warning_ticks);
        state.enemies[0].body.velocity.x = unit;
        EXPECT_EQ(after(warning_ticks, state).enemies.at(0).body.at, from_units(100, 200));
        EXPECT_EQ(after(270, state).tank.hits_left, 2);
    }
}

TEST(Enemies, LaterWavesAreLargerAndFaster) {
    const State first = after(220, {.tick = quiet_ticks});
    const State later = after(220, {.tick = quiet_ticks, .wave = {.number = 20}});
    EXPECT_GT(later.wave.craft_to_come, first.wave.craft_to_come);
    const auto bomb_speed = [](int wave) {
        State state = facing(EnemyKind::drone, {100, 100}, 1);
        state.wave.number = wave;
        return after(1, state).enemies.at(1).body.velocity.y;
    };
    EXPECT_GT(bomb_speed(20), bomb_speed(1));
}

TEST(Hits, BombsThatLandTogetherCountOnceAndTheThirdHitEndsTheGame) {
    State state;
    for (int hits_left = 2; hits_left >= 0; --hits_left) {
        EXPECT_FALSE(Battle(1, state).status().result);
        state.enemies.assign(2, {EnemyKind::bomb, {from_units(460, 600)}});
        state = after(shield_ticks, state);
        EXPECT_EQ(state.tank.hits_left, hits_left);
    }
    EXPECT_EQ(Battle(1, state).status().result, base::Result::lost);
    EXPECT_EQ(pressing(action::left, state), state);
}

TEST(Sounds, AShotIsHeardWhereTheTankIs) {
    Battle game(1, pressing(action::left, {}, 50));
    EXPECT_EQ(game.tick(hold(action::primary)), (base::Cues{{base::Sound::shot, -50}}));
}

}  // namespace
}  // namespace snake3d::tank
