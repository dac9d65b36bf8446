#include "snake3d/tank/game.hpp"

#include <algorithm>

#include "moves.hpp"
#include "snake3d/base/game.hpp"

namespace snake3d::tank {
namespace {

using base::unit;

constexpr base::Vec far_corner = base::from_units(field.width, field.height);

bool beside_field(base::Vec at) {
    return at.x < 0 || at.x > far_corner.x;
}

/// Ends an enemy, with an event and a sound.
void explode(Enemy& enemy, Event::Kind how, State& state, base::Cues& cues) {
    enemy.health = 0;
    base::remember(state.events, {how, state.tick, enemy.body.at, enemy.kind});
    if (how == Event::Kind::ground_hit) return;  // A miss is not worth a noise.
    const int pan = std::clamp(base::pan_at(enemy.body.at.x, far_corner.x), -100, 100);
    if (how == Event::Kind::tank_hit) {
        cues.push_back({base::Sound::crash, pan});
    } else {
        const int semitones = (26 - traits(enemy.kind).radius) / 2;  // Larger is deeper.
        cues.push_back({base::Sound::blast, pan, semitones});
    }
}

/// Harms the first enemy that the shot met in this tick, if there is one.
bool strike(const Shot& shot, State& state, base::Cues& cues) {
    for (Enemy& enemy : state.enemies) {
        const int reach = traits(shot.kind).radius + traits(enemy.kind).radius;
        if (enemy.health <= 0 || !met(shot.body, enemy.body, reach * unit)) continue;
        enemy.health -= traits(shot.kind).damage;
        enemy.hit_at = state.tick;
        if (enemy.health <= 0) {
            state.score += traits(enemy.kind).points;
            explode(enemy, Event::Kind::enemy_destroyed, state, cues);
        }
        return true;
    }
    return false;
}

void land_shots(State& state, base::Cues& cues) {
    std::vector<Shot> flying;
    for (const Shot& shot : state.shots) {
        const base::Vec at = shot.body.at;
        const bool gone = beside_field(at) || at.y < 0 || at.y > far_corner.y;
        if (!strike(shot, state, cues) && !gone) flying.push_back(shot);
    }
    state.shots = std::move(flying);
}

void land_enemies(State& state, base::Cues& cues) {
    Tank& tank = state.tank;
    tank.shield_ticks_left = std::max(tank.shield_ticks_left - 1, 0);
    for (Enemy& enemy : state.enemies) {
        if (enemy.health <= 0) continue;
        const bool touching =
            met(enemy.body, tank.body, (traits(enemy.kind).radius + tank_radius) * unit);
        if (touching && tank.shield_ticks_left == 0) {
            --tank.hits_left;
            tank.shield_ticks_left = shield_ticks;
            explode(enemy, Event::Kind::tank_hit, state, cues);
        } else if (touching) {
            explode(enemy, Event::Kind::enemy_destroyed, state, cues);
        } else if (enemy.body.at.y > far_corner.y) {
            explode(enemy, Event::Kind::ground_hit, state, cues);
        }
    }
    std::erase_if(state.enemies, [](const Enemy& enemy) {
        return enemy.health <= 0 || beside_field(enemy.body.at);
    });
}

}  // namespace

base::Cues Battle::tick(const base::Input& input) {
    if (over()) return {};
    ++state_.tick;
    base::Cues cues;
    drive(state_.tank, input);
    aim(state_, input);
    fire(state_, input, cues);
    move_shots(state_);
    advance_wave(state_, random_, cues);
    move_enemies(state_, random_);
    land_shots(state_, cues);
    land_enemies(state_, cues);
    return cues;
}

base::Status Battle::status() const {
    return {over() ? std::optional{base::Result::lost} : std::nullopt, {state_.score}};
}

}  // namespace snake3d::tank
