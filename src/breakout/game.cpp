#include "snake3d/breakout/game.hpp"

#include <algorithm>
#include <cstdlib>

#include "snake3d/base/game.hpp"

namespace snake3d::breakout {
namespace {

namespace action = base::action;
using base::Body;
using base::Fixed;
using base::Sound;
using base::unit;
using base::Vec;

constexpr Fixed radius = ball_radius * unit;
constexpr Fixed right_edge = field.width * unit;
constexpr Fixed bottom_edge = field.height * unit;
constexpr Fixed paddle_speed = 7 * unit;
constexpr Fixed speed_gain = 8;  // For each return.
constexpr Vec pick_up_velocity{0, unit};
constexpr int bricks_per_pick_up = 5;
constexpr int dry_spell_ticks = 4 * base::ticks_per_second;

// Degrees from straight up. A ball that could rise straight might do so for ever.
constexpr int least_tilt = 6;
constexpr int most_tilt = 60;

static_assert(top_speed < radius, "One step must not carry a ball through anything");

Fixed speed_limit(int wall) {
    return first_speed + (top_speed - first_speed) * wall / static_cast<int>(walls().size() - 1);
}

/// All that the paddle covered in this tick, so that a flick of the mouse cannot jump over a ball.
Box swept(const Paddle& paddle) {
    const Fixed half = paddle.width * unit / 2;
    return {{std::min(paddle.x, paddle.x_before) - half, bottom_edge - paddle_size.height * unit},
            {std::max(paddle.x, paddle.x_before) + half, bottom_edge}};
}

/// Reflects off the side that `outward` is more nearly square to, or off both at a corner.
Vec reflected(Vec velocity, Vec outward) {
    const Vec away{outward.x < 0 ? -std::abs(velocity.x) : std::abs(velocity.x),
                   outward.y < 0 ? -std::abs(velocity.y) : std::abs(velocity.y)};
    const bool sideways = std::abs(outward.x) > std::abs(outward.y);
    const Vec mirrored = sideways ? Vec{away.x, velocity.y} : Vec{velocity.x, away.y};
    return dot(mirrored, outward) < 0 ? away : mirrored;
}

void bounce(Body& ball, Vec outward) {
    const Fixed vertical = std::max(std::abs(ball.velocity.y), least_vertical_speed);
    ball.velocity.y = ball.velocity.y < 0 ? -vertical : vertical;
    ball.velocity = reflected(ball.velocity, outward);
}

}  // namespace

base::Cues Breakout::tick(const base::Input& input) {
    if (state_.result) return {};
    ++state_.tick;
    move_paddle(input);
    if (input.pressed(action::primary)) state_.awaiting_serve = false;
    if (state_.awaiting_serve) return {};

    state_.wide_ticks_left = std::max(state_.wide_ticks_left - 1, 0);
    state_.slow_ticks_left = std::max(state_.slow_ticks_left - 1, 0);
    for (Body& ball : state_.balls) move_ball(ball);
    if (state_.bricks.empty()) {
        finish_wall();
    } else {
        // Hunting the last bricks with one ball is dull, so they send help.
        if (++state_.dry_ticks % dry_spell_ticks == 0) drop(Power::extra_balls, state_.bricks[0]);
        move_pick_ups();
        remove_lost_balls();
    }
    return std::exchange(cues_, {});
}

void Breakout::move_paddle(const base::Input& input) {
    Paddle& paddle = state_.paddle;
    const int width = state_.wide_ticks_left > 0 ? wide_paddle_width : paddle_size.width;
    paddle.width += std::clamp(width - paddle.width, -2, 2);

    const int direction = input.active(action::right) - input.active(action::left);
    if (input.pointer) state_.followed_x = std::clamp(input.pointer->x, 0, field.width);
    if (direction != 0) state_.followed_x.reset();
    const Fixed wanted =
        state_.followed_x ? *state_.followed_x * unit : paddle.x + direction * paddle_speed;
    const Fixed half = paddle.width * unit / 2;
    paddle.x_before = std::exchange(paddle.x, std::clamp(wanted, half, right_edge - half));
}

void Breakout::move_ball(Body& ball) {
    bounce_off_paddle(ball);
    // A ball turns before a step that would overlap something, so it is never inside anything.
    // In a nook it may have to turn more than once, or wait a tick.
    ball.before = ball.at;
    for (int turns = 0; turns < 3; ++turns) {
        const Vec next = ball.at + scaled(ball.velocity, state_.slow_ticks_left > 0 ? 3 : 4, 4);
        if (bounce_off_edge(ball, next) || bounce_off_brick(ball, next)) continue;
        ball.at = next;
        return;
    }
}

bool Breakout::bounce_off_edge(Body& ball, Vec next) {
    const Vec inside{std::clamp(next.x, radius, right_edge - radius), std::max(next.y, radius)};
    if (inside == next) return false;
    bounce(ball, inside - next);
    sound(Sound::bounce, ball.at, 5);
    return true;
}

bool Breakout::bounce_off_brick(Body& ball, Vec next) {
    const auto brick = std::ranges::min_element(state_.bricks, {}, [next](const Brick& each) {
        return length_squared(each.box.offset_to(next));
    });
    if (brick == state_.bricks.end() || !shorter_than(brick->box.offset_to(next), radius)) {
        return false;
    }
    bounce(ball, brick->box.offset_to(ball.at));
    state_.dry_ticks = 0;
    brick->hit_at = state_.tick;
    if (--brick->hits_left > 0) {
        sound(Sound::brick, ball.at, -7);
    } else {
        break_brick(*brick);
        state_.bricks.erase(brick);
    }
    return true;
}

void Breakout::bounce_off_paddle(Body& ball) {
    // Only a falling ball bounces, so one that the paddle runs into leaves at once and for good.
    if (ball.velocity.y <= 0 || !shorter_than(swept(state_.paddle).offset_to(ball.at), radius)) {
        return;
    }
    const Fixed offset = ball.at.x - state_.paddle.x;
    const Fixed reach = state_.paddle.width * unit / 2 + radius;
    const int tilt = std::clamp(most_tilt * std::abs(offset) / reach, least_tilt, most_tilt);
    state_.speed = std::min(state_.speed + speed_gain, speed_limit(state_.wall));
    ball.velocity = base::polar(offset < 0 ? 90 + tilt : 90 - tilt, state_.speed);
    state_.streak = 0;
    base::remember(state_.events, {Event::Kind::paddle_hit, state_.tick, ball.at});
    sound(Sound::bounce, ball.at);
}

void Breakout::break_brick(const Brick& brick) {
    const int streak = std::min(state_.streak++, 10);
    state_.score += 10 * brick.toughness + 5 * streak;
    const Vec at = brick.box.centre();
    base::remember(state_.events, {Event::Kind::brick_broken, state_.tick, at, brick});
    sound(Sound::brick, at, streak);
    if (state_.wall > 0 && random_.below(bricks_per_pick_up) == 0) {
        drop(static_cast<Power>(random_.below(power_count)), brick);
    }
}

void Breakout::drop(Power power, const Brick& from) {
    state_.pick_ups.push_back({{from.box.centre(), pick_up_velocity}, power});
}

void Breakout::move_pick_ups() {
    std::vector<PickUp> falling;
    for (PickUp pick_up : state_.pick_ups) {
        pick_up.body.move();
        const Vec at = pick_up.body.at;
        if (shorter_than(swept(state_.paddle).offset_to(at), pick_up_radius * unit)) {
            grant(pick_up.power);
            base::remember(state_.events, {Event::Kind::pick_up_caught, state_.tick, at});
            sound(Sound::bonus, at);
        } else if (at.y <= bottom_edge) {
            falling.push_back(pick_up);
        }
    }
    state_.pick_ups = std::move(falling);
}

void Breakout::grant(Power power) {
    switch (power) {
        case Power::wide_paddle: state_.wide_ticks_left = power_ticks; break;
        case Power::slow_ball: state_.slow_ticks_left = power_ticks; break;
        case Power::extra_balls:
            for (const int degrees : {65, 115}) {
                if (std::ssize(state_.balls) == max_balls_in_play) break;
                state_.balls.push_back(
                    {{state_.paddle.x, serve.at.y}, base::polar(degrees, state_.speed)});
            }
    }
}

void Breakout::remove_lost_balls() {
    const auto lost = [](const Body& ball) { return ball.at.y > bottom_edge; };
    for (const Body& ball : state_.balls) {
        if (lost(ball))
            base::remember(state_.events, {Event::Kind::ball_lost, state_.tick, ball.at});
    }
    if (!std::ranges::all_of(state_.balls, lost)) {
        std::erase_if(state_.balls, lost);
        return;
    }
    sound(Sound::crash, state_.balls[0].at);
    if (--state_.balls_left == 0) {
        state_.result = base::Result::lost;
    } else {
        await_serve();
    }
}

void Breakout::finish_wall() {
    state_.score += 100 * state_.balls_left;
    cues_.push_back({Sound::win});
    if (state_.wall + 1 == std::ssize(walls())) {
        state_.result = base::Result::won;
        return;
    }
    state_.bricks = walls()[++state_.wall].bricks;
    state_.wall_began_at = state_.tick;
    state_.balls_left = std::min(state_.balls_left + 1, balls_at_start);
    await_serve();
}

void Breakout::await_serve() {
    state_.balls = {serve};
    state_.awaiting_serve = true;
    state_.speed = (first_speed + speed_limit(state_.wall)) / 2;
    state_.pick_ups.clear();
    state_.streak = state_.dry_ticks = state_.wide_ticks_left = state_.slow_ticks_left = 0;
}

void Breakout::sound(Sound sound, Vec at, int semitones) {
    cues_.push_back({sound, base::pan_at(at.x, right_edge), semitones});
}

}  // namespace snake3d::breakout
