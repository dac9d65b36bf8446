// A scripted player with a person's faults: it sees late, guesses roughly and moves at a limit.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <vector>

#include "snake3d/breakout/game.hpp"

namespace snake3d::breakout {

struct Skill {
    int reaction_ticks;
    int error_percent;  ///< Of how far ahead it must foresee the ball's path.
};
inline constexpr Skill beginner{30, 33};
inline constexpr Skill regular{25, 27};
inline constexpr Skill expert{18, 18};

class Player {
public:
    Player(Skill skill, base::Seed seed) : skill_(skill), random_(seed) {}

    base::Input decide(const State& state) {
        seen_.push_back(state.balls);
        if (std::ssize(seen_) > skill_.reaction_ticks) seen_.pop_front();
        if (state.tick % 40 == 0) error_ = random_.below(101) + random_.below(101) - 100;

        base::Input input;
        if (state.awaiting_serve) input.presses.push_back(base::action::primary);
        const int x = base::to_units(state.paddle.x);
        input.pointer = {x + std::clamp(wanted_x(state) - x, -7, 7), 0};
        return input;
    }

private:
    int wanted_x(const State& state) const {
        const base::Body ball = std::ranges::max(seen_.front(), {}, [](const base::Body& each) {
            return std::pair{each.velocity.y > 0, each.at.y};
        });
        const base::Point at = base::to_units(ball.at);
        if (ball.velocity.y <= 0) {
            if (state.pick_ups.empty()) return (at.x + field.width / 2) / 2;
            return base::to_units(state.pick_ups[0].body.at.x);
        }
        const int fall = std::max(field.height - paddle_size.height - ball_radius - at.y, 0);
        const int drift = fall * ball.velocity.x / ball.velocity.y;
        // Folding the straight path at the side edges gives the landing place.
        const int span = field.width - 2 * ball_radius;
        const int folded =
            span - std::abs(span - std::abs(at.x + drift - ball_radius) % (2 * span));
        return ball_radius + folded +
               (100 + fall + std::abs(drift)) * skill_.error_percent * error_ / 10'000;
    }

    Skill skill_;
    base::Random random_;
    std::deque<std::vector<base::Body>> seen_;
    int error_ = 0;  ///< From -100 to 100.
};

inline State played_by(Skill skill, base::Seed seed) {
    constexpr int longest_game = 30 * 60 * base::ticks_per_second;
    Breakout game(seed);
    Player player(skill, seed + 1000);
    while (!game.state().result && game.state().tick < longest_game) {
        game.tick(player.decide(game.state()));
    }
    return game.state();
}

}  // namespace snake3d::breakout
