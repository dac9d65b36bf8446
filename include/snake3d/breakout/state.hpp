// Everything that can be seen of a game of Breakout. Plain sizes are in field units.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "snake3d/base/fixed.hpp"
#include "snake3d/base/game.hpp"
#include "snake3d/breakout/wall.hpp"

namespace snake3d::breakout {

inline constexpr base::Size field{480, 320};
inline constexpr int ball_radius = 10;
inline constexpr base::Size paddle_size{75, 10};
inline constexpr int wide_paddle_width = 115;
inline constexpr int pick_up_radius = 10;

inline constexpr int balls_at_start = 3;
inline constexpr int max_balls_in_play = 5;
inline constexpr base::Body serve{base::from_units(240, 290), base::from_units(2, -2)};

/// For each tick. The first is that of the serve.
inline constexpr base::Fixed first_speed = 724;
inline constexpr base::Fixed top_speed = 9 * base::unit / 2;
inline constexpr base::Fixed least_vertical_speed = base::unit;

/// How long a wide paddle or a slow ball lasts.
inline constexpr int power_ticks = 15 * base::ticks_per_second;

enum class Power : std::uint8_t { wide_paddle, slow_ball, extra_balls };
inline constexpr int power_count = static_cast<int>(Power::extra_balls) + 1;

struct PickUp {
    base::Body body;
    Power power{};

    bool operator==(const PickUp&) const = default;
};

struct Event {
    enum class Kind : std::uint8_t { brick_broken, paddle_hit, ball_lost, pick_up_caught };

    Kind kind{};
    int tick = 0;
    base::Vec at;
    Brick brick;  ///< The one that was broken.

    bool operator==(const Event&) const = default;
};

struct Paddle {
    base::Fixed x = field.width / 2 * base::unit;  ///< Its centre.
    base::Fixed x_before = x;                      ///< A tick ago.
    int width = paddle_size.width;

    bool operator==(const Paddle&) const = default;
};

/// As constructed, the start of a game.
struct State {
    int tick = 0;
    int score = 0;
    std::optional<base::Result> result;

    int wall = 0;  ///< An index into walls().
    int wall_began_at = 0;
    std::vector<Brick> bricks = walls().at(wall).bricks;

    Paddle paddle;
    std::optional<int> followed_x;  ///< The mouse's x, until an arrow is used.

    std::vector<base::Body> balls{serve};  ///< Never empty: the last ball stays where it ended.
    bool awaiting_serve = true;
    int balls_left = balls_at_start;  ///< With the one in play.
    base::Fixed speed = first_speed;  ///< At which a ball leaves the paddle.
    int streak = 0;                   ///< Bricks broken since the paddle was last hit.
    int dry_ticks = 0;                ///< Played since a brick was last hit.

    std::vector<PickUp> pick_ups;
    int wide_ticks_left = 0;
    int slow_ticks_left = 0;

    std::vector<Event> events;  ///< The latest few, oldest first.

    bool operator==(const State&) const = default;
};

}  // namespace snake3d::breakout
