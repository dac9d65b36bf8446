// The player's side of Tank: driving, aiming and the four weapons.
#include <algorithm>

#include "moves.hpp"
#include "snake3d/tank/actions.hpp"

namespace snake3d::tank {
namespace {

using base::unit;
using base::Vec;

constexpr int drive_speed = 4;
constexpr int turn_degrees = 5;
constexpr int repeat_delay_ticks = 30;
constexpr int ring_shots = 36;
constexpr int homing_shots = 6;
constexpr int repeat_ticks = 4;
constexpr int held_missile_ticks = 25;
constexpr int bullet_ticks = 7;
constexpr int heat_per_bullet = 36;
constexpr int cooling = 2;
constexpr int homing_turn = 6;  // Degrees a tick.
constexpr int homing_fuel_ticks = 3 * base::ticks_per_second;

int degrees_toward(base::Point pointer, const Tank& tank) {
    // A tilted camera can put the pointer very far outside the field.
    const auto bounded = [](int units) { return std::clamp(units, -100'000, 100'000); };
    const Vec offset = base::from_units(bounded(pointer.x), bounded(pointer.y)) - tank.body.at;
    return base::degrees_of({offset.x, std::min(offset.y, 0)});
}

void launch(State& state, ShotKind kind, Vec from, int degrees) {
    const Shot shot{kind, {from, base::polar(degrees, traits(kind).speed * unit)}, state.tick};
    state.shots.push_back(shot);
    state.weapons.last_shot = shot;
}

bool fire_missile(State& state, const base::Input& input) {
    int& next_held_at = state.weapons.next_held_missile_at;
    const bool asked = input.pressed(action::primary) ||
                       (input.active(action::primary) && state.tick >= next_held_at);
    if (!asked || std::ranges::count(state.shots, ShotKind::missile, &Shot::kind) > 0) return false;
    launch(state, ShotKind::missile, state.tank.muzzle(), state.tank.barrel);
    next_held_at = state.tick + held_missile_ticks;
    return true;
}

bool fire_bullet(State& state, const base::Input& input) {
    Weapons& weapons = state.weapons;
    weapons.heat.add(-cooling);
    if (weapons.heat.level == 0) weapons.overheated = false;
    const bool ready = !weapons.overheated && state.tick >= weapons.next_bullet_at;
    if (!ready || !input.active(action::machine_gun)) return false;
    launch(state, ShotKind::bullet, state.tank.muzzle(), state.tank.barrel);
    weapons.next_bullet_at = state.tick + bullet_ticks;
    weapons.heat.add(heat_per_bullet);
    weapons.overheated = weapons.heat.is_full();
    return true;
}

/// Charges for one tick, then spends the whole charge if it is full and `asked` for.
bool discharge(Gauge& charge, bool asked) {
    charge.add(1);
    if (!asked || !charge.is_full()) return false;
    charge.level = 0;
    return true;
}

/// Salvos leave from above the tank, where no shot starts in the ground or off the side.
void launch_salvo(State& state, ShotKind kind, int count, int first_degrees, int degrees_apart) {
    const Vec centre = state.tank.body.at - base::from_units(0, barrel_length);
    for (int i = 0; i < count; ++i) {
        const int degrees = first_degrees + i * degrees_apart;
        launch(state, kind, centre + base::polar(degrees, 30 * unit), degrees);
    }
}

void home_in(Shot& shot, const std::vector<Enemy>& enemies) {
    // The nearest craft; with none, the nearest thing that one dropped.
    const auto target = std::ranges::min_element(enemies, {}, [&](const Enemy& enemy) {
        return std::pair{!is_craft(enemy.kind), length_squared(enemy.body.at - shot.body.at)};
    });
    if (target == enemies.end()) return;
    const int heading = degrees_of(shot.body.velocity);
    const int error = (degrees_of(target->body.at - shot.body.at) - heading + 540) % 360 - 180;
    shot.body.velocity = base::polar(heading + std::clamp(error, -homing_turn, homing_turn),
                                     traits(shot.kind).speed * unit);
}

}  // namespace

void drive(Tank& tank, const base::Input& input) {
    const int direction = input.active(action::right) - input.active(action::left);
    const base::Fixed x = std::clamp(tank.body.at.x + direction * drive_speed * unit,
                                     tank_radius * unit, (field.width - tank_radius) * unit);
    tank.body.velocity.x = x - tank.body.at.x;
    tank.body.move();
}

void aim(State& state, const base::Input& input) {
    Tank& tank = state.tank;
    tank.barrel_before = tank.barrel;
    if (input.pointer) {
        state.pointer = input.pointer;
        tank.follows_pointer = true;
    }
    const auto turn = [&tank](int direction) {
        tank.barrel = std::clamp(tank.barrel + direction * turn_degrees, 0, 180);
        tank.follows_pointer = false;
    };
    for (const base::Action& press : input.presses) {
        if (press != action::barrel_left && press != action::barrel_right) continue;
        turn(press == action::barrel_left ? 1 : -1);
        tank.turn_held_ticks = 0;
    }
    const int held = input.active(action::barrel_left) - input.active(action::barrel_right);
    tank.turn_held_ticks = held == 0 ? 0 : tank.turn_held_ticks + 1;
    const int repeating_for = tank.turn_held_ticks - repeat_delay_ticks - 1;
    if (repeating_for >= 0 && repeating_for % repeat_ticks == 0) turn(held);
    if (tank.follows_pointer && state.pointer) tank.barrel = degrees_toward(*state.pointer, tank);
}

void fire(State& state, const base::Input& input, base::Cues& cues) {
    const auto report = [&](int semitones) {
        const int pan = base::pan_at(state.tank.body.at.x, field.width * unit);
        cues.push_back({base::Sound::shot, pan, semitones});
    };
    if (fire_missile(state, input)) report(0);
    if (fire_bullet(state, input)) report(12);
    if (discharge(state.weapons.ring, input.pressed(action::ring))) {
        launch_salvo(state, ShotKind::ring, ring_shots, 0, 360 / ring_shots);
        report(-7);
    }
    if (discharge(state.weapons.homing, input.pressed(action::homing))) {
        launch_salvo(state, ShotKind::homing, homing_shots, 40, 100 / (homing_shots - 1));
        report(5);
    }
}

void move_shots(State& state) {
    for (Shot& shot : state.shots) {
        // It fans out before it seeks, and runs out of fuel so that it cannot circle for ever.
        const int age = state.tick - shot.fired_at;
        if (shot.kind == ShotKind::homing && age > 20 && age < homing_fuel_ticks) {
            home_in(shot, state.enemies);
        }
        shot.body.move();
    }
}

}  // namespace snake3d::tank
