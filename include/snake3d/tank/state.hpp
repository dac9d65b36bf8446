// Everything that can be seen of a game of Tank. Plain sizes are in field units.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "snake3d/base/fixed.hpp"
#include "snake3d/base/game.hpp"

namespace snake3d::tank {

inline constexpr base::Size field{800, 600};

/// The tank is half a disc, and its barrel turns about the centre, on the bottom edge.
inline constexpr int tank_radius = 50;
inline constexpr int barrel_length = 90;
inline constexpr int hits_at_start = 3;

/// The calm before the first wave, and the safety that follows a hit.
inline constexpr int quiet_ticks = 6 * base::ticks_per_second;
inline constexpr int shield_ticks = 2 * base::ticks_per_second;

/// A level that runs from 0 to `full`.
struct Gauge {
    int full = 0;
    int level = full;

    constexpr bool is_full() const { return level == full; }
    constexpr void add(int amount) { level = std::clamp(level + amount, 0, full); }
    bool operator==(const Gauge&) const = default;
};

enum class ShotKind : std::uint8_t { missile, bullet, ring, homing };

struct ShotTraits {
    int radius;
    int speed;
    int damage;
};

constexpr ShotTraits traits(ShotKind kind) {
    constexpr std::array<ShotTraits, 4> table{{{10, 10, 4}, {4, 14, 1}, {8, 7, 4}, {6, 7, 2}}};
    return table.at(static_cast<int>(kind));
}

struct Shot {
    ShotKind kind{};
    base::Body body;
    int fired_at = 0;

    bool operator==(const Shot&) const = default;
};

enum class EnemyKind : std::uint8_t {
    drone,   ///< Flies to and fro, dropping bombs.
    diver,   ///< Halts, then throws itself at the tank.
    bomber,  ///< Large, slow and tough; drops three bombs in a fan.
    gunner,  ///< Halts, then fires a dart at the tank.
    bomb,
    dart,
};

/// Aircraft, as opposed to what they drop.
constexpr bool is_craft(EnemyKind kind) {
    return kind < EnemyKind::bomb;
}

struct EnemyTraits {
    int radius;
    int health;
    int points;
};

constexpr EnemyTraits traits(EnemyKind kind) {
    constexpr std::array<EnemyTraits, 6> table{
        {{26, 3, 20}, {22, 2, 30}, {42, 12, 80}, {28, 6, 50}, {11, 1, 5}, {8, 1, 5}}};
    return table.at(static_cast<int>(kind));
}

/// No more than this many craft are in the air at once, however late the wave.
inline constexpr int max_craft = 12;

/// A craft gives this much notice of each attack.
inline constexpr int warning_ticks = 70;

struct Enemy {
    EnemyKind kind{};
    base::Body body;
    base::Fixed cruise_y = 0;      ///< A craft comes down from the top edge to this line.
    std::optional<int> attack_in;  ///< In ticks; empty for what only falls, such as a diving diver.
    int health = traits(kind).health;
    std::optional<int> hit_at;  ///< The tick at which it was last shot.

    bool about_to_attack() const { return attack_in && *attack_in <= warning_ticks; }
    bool operator==(const Enemy&) const = default;
};

struct Event {
    enum class Kind : std::uint8_t { enemy_destroyed, ground_hit, tank_hit };

    Kind kind{};
    int tick = 0;
    base::Vec at;
    EnemyKind enemy{};

    bool operator==(const Event&) const = default;
};

struct Tank {
    base::Body body{base::from_units(field.width / 2, field.height)};
    int barrel = 45;  ///< In degrees, anticlockwise from the right.
    int barrel_before = barrel;
    int turn_held_ticks = 0;
    bool follows_pointer = false;
    int hits_left = hits_at_start;
    int shield_ticks_left = 0;

    base::Vec muzzle() const { return body.at + base::polar(barrel, barrel_length * base::unit); }
    bool operator==(const Tank&) const = default;
};

struct Weapons {
    Gauge heat{.full = 600, .level = 0};
    bool overheated = false;  ///< From full heat until it has all gone.
    Gauge ring{.full = 12 * base::ticks_per_second};
    Gauge homing{.full = 15 * base::ticks_per_second};
    int next_bullet_at = 0;
    int next_held_missile_at = 0;
    std::optional<Shot> last_shot;  ///< As it was fired.

    bool operator==(const Weapons&) const = default;
};

struct Wave {
    int number = 0;  ///< 0 during the quiet start.
    int began_at = 0;
    int craft_to_come = 0;
    int next_craft_at = 0;

    bool operator==(const Wave&) const = default;
};

/// As constructed, the start of a game.
struct State {
    int tick = 0;
    int score = 0;
    std::optional<base::Point> pointer;  ///< Where the mouse last moved to.
    Tank tank;
    Weapons weapons;
    Wave wave;
    std::vector<Shot> shots;
    std::vector<Enemy> enemies;
    std::vector<Event> events;  ///< The latest few, oldest first.

    bool operator==(const State&) const = default;
};

}  // namespace snake3d::tank
