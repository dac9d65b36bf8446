// The other side of Tank: the waves, and how each kind of enemy flies and attacks.
#include <algorithm>
#include <array>

#include "moves.hpp"

namespace snake3d::tank {
namespace {

using base::Fixed;
using base::unit;
using base::Vec;

constexpr int rest_ticks = 2 * base::ticks_per_second;  // Before a wave's first craft.
constexpr Fixed descent_speed = 2 * unit;
constexpr Fixed bomb_speed = 3 * unit / 2;
constexpr Fixed dart_speed = 5 * unit / 2;
constexpr Fixed dive_speed = 3 * unit;

struct Habits {
    EnemyKind kind;
    int first_wave;
    Fixed speed;
    int highest_y;  // It cruises up to 100 below this.
    int attack_ticks;
    bool halts_to_aim;
};

/// In the order of EnemyKind, which is the order in which the player meets them.
constexpr std::array<Habits, 4> habits{{
    {EnemyKind::drone, 1, unit * 3 / 4, 170, 400, false},
    {EnemyKind::diver, 2, unit * 5 / 4, 110, 450, true},
    {EnemyKind::bomber, 4, unit / 2, 70, 450, false},
    {EnemyKind::gunner, 6, unit, 90, 380, true},
}};

const Habits& habits_of(EnemyKind kind) {
    return habits.at(static_cast<int>(kind));
}

/// The enemies' pace in percent. It stops rising while a dart can still be dodged.
int pace(const Wave& wave) {
    return std::min(100 + 3 * wave.number, 190);
}

int ticks_to_attack(EnemyKind kind, const Wave& wave, base::Random& random) {
    const int usual = habits_of(kind).attack_ticks * 100 / pace(wave);
    return warning_ticks + usual / 4 + random.below(usual);
}

/// A wave that brings a new kind shows much of it.
EnemyKind choose_kind(const Wave& wave, base::Random& random) {
    const auto known = static_cast<int>(std::ranges::count_if(
        habits, [&](const Habits& each) { return each.first_wave <= wave.number; }));
    const Habits& newest = habits.at(known - 1);
    if (newest.first_wave == wave.number && wave.craft_to_come % 3 == 0) return newest.kind;
    return random.below(3) == 0 ? EnemyKind::drone : habits.at(random.below(known)).kind;
}

Enemy new_craft(const Wave& wave, base::Random& random) {
    const EnemyKind kind = choose_kind(wave, random);
    const int radius = traits(kind).radius;
    const Vec at = base::from_units(radius + random.below(field.width - 2 * radius), -radius);
    const Fixed speed = habits_of(kind).speed * pace(wave) / 100;
    const Vec velocity{random.below(2) == 0 ? speed : -speed, 0};
    const Fixed cruise_y = (habits_of(kind).highest_y + random.below(100)) * unit;
    return {kind, {at, velocity}, cruise_y, ticks_to_attack(kind, wave, random)};
}

void patrol(Enemy& craft) {
    base::Body& body = craft.body;
    const Fixed radius = traits(craft.kind).radius * unit;
    const Fixed x = body.at.x + body.velocity.x;
    if (x < radius || x > field.width * unit - radius) body.velocity.x = -body.velocity.x;
    body.velocity.y = std::clamp((craft.cruise_y - body.at.y) / 20, 0, descent_speed);
    if (craft.about_to_attack() && habits_of(craft.kind).halts_to_aim) {
        body.move_to(body.at);
    } else {
        body.move();
    }
}

void attack(Enemy& craft, const State& state, std::vector<Enemy>& dropped) {
    const int at_tank = degrees_of(state.tank.body.at - craft.body.at);
    const auto velocity = [&](int degrees, Fixed speed) {
        return base::polar(degrees, speed * pace(state.wave) / 100);
    };
    const auto drop = [&](EnemyKind kind, int degrees, Fixed speed) {
        const Vec at = craft.body.at + base::polar(degrees, traits(craft.kind).radius * unit);
        dropped.push_back({kind, {at, velocity(degrees, speed)}});
    };
    if (craft.kind == EnemyKind::diver) {
        craft.body.velocity = velocity(at_tank, dive_speed);
        craft.attack_in.reset();
    } else if (craft.kind == EnemyKind::gunner) {
        drop(EnemyKind::dart, at_tank, dart_speed);
    } else if (craft.kind == EnemyKind::bomber) {
        for (const int degrees : {-112, -90, -68}) drop(EnemyKind::bomb, degrees, bomb_speed);
    } else {
        drop(EnemyKind::bomb, -90, bomb_speed);
    }
}

}  // namespace

void advance_wave(State& state, base::Random& random, base::Cues& cues) {
    Wave& wave = state.wave;
    const auto flying = std::ranges::count_if(state.enemies, is_craft, &Enemy::kind);
    if (wave.craft_to_come == 0 && flying == 0 && state.tick >= quiet_ticks) {
        state.score += 50 * wave.number;
        const int number = wave.number + 1;
        wave = {number, state.tick, 6 + number, state.tick + rest_ticks};
        cues.push_back({base::Sound::bonus});
    }
    const int room = std::min(4 + wave.number / 2, max_craft);
    if (wave.craft_to_come > 0 && flying < room && state.tick >= wave.next_craft_at) {
        state.enemies.push_back(new_craft(wave, random));
        --wave.craft_to_come;
        wave.next_craft_at = state.tick + std::max(130 - 3 * wave.number, 30);
    }
}

void move_enemies(State& state, base::Random& random) {
    std::vector<Enemy> dropped;
    for (Enemy& enemy : state.enemies) {
        if (!enemy.attack_in) {
            enemy.body.move();
            continue;
        }
        patrol(enemy);
        if (--*enemy.attack_in > 0) continue;
        enemy.attack_in = ticks_to_attack(enemy.kind, state.wave, random);
        attack(enemy, state, dropped);
    }
    state.enemies.insert(state.enemies.end(), dropped.begin(), dropped.end());
}

}  // namespace snake3d::tank
