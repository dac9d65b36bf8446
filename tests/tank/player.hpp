// A scripted player with a person's faults: it sees late, aims roughly and overlooks things.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <vector>

#include "snake3d/tank/actions.hpp"
#include "snake3d/tank/game.hpp"

namespace snake3d::tank {

struct Skill {
    int reaction_ticks;
    int aim_error;     ///< In field units, at most.
    int glance_ticks;  ///< How often it looks at what is falling and changes its mind.
};
inline constexpr Skill beginner{40, 110, 70};
inline constexpr Skill regular{30, 70, 45};
inline constexpr Skill expert{20, 35, 20};

class Player {
public:
    Player(Skill skill, base::Seed seed) : skill_(skill), random_(seed) {}

    base::Input decide(const State& state) {
        seen_.push_back(state.enemies);
        if (std::ssize(seen_) > skill_.reaction_ticks) seen_.pop_front();
        if (state.tick % skill_.glance_ticks == 0) glance(state.tank.body.at);

        base::Input input;
        const auto hold = [&](const base::Action& key) { input.held.push_back(key); };
        const int way = base::to_units(refuge_ - state.tank.body.at.x);
        if (std::abs(way) > 4) hold(way < 0 ? action::left : action::right);

        const std::vector<Enemy>& enemies = seen_.front();
        const auto target = std::ranges::min_element(enemies, {}, [&](const Enemy& enemy) {
            return std::pair{!is_craft(enemy.kind), std::abs(enemy.body.at.x - refuge_)};
        });
        if (target == enemies.end()) return input;
        const int flight_ticks = base::to_units(state.tank.body.at.y - target->body.at.y) / 12;
        input.pointer = base::to_units(foresee(*target, flight_ticks) + error_);
        hold(action::primary);
        if (state.tick % 400 < 130) hold(action::machine_gun);
        if (enemies.size() > 4) input.presses.push_back(action::homing);
        if (enemies.size() > 7) input.presses.push_back(action::ring);
        return input;
    }

private:
    base::Vec foresee(const Enemy& enemy, int ticks) const {
        const base::Vec step = enemy.body.at - enemy.body.before;
        return enemy.body.at + scaled(step, skill_.reaction_ticks + ticks, 1);
    }

    /// How many of the next moments would be too close for comfort, on the way to `goal`.
    int danger(base::Vec tank, base::Fixed goal) const {
        int moments = 0;
        for (int ticks = 10; ticks <= 100; ticks += 10) {
            tank.x += std::clamp(goal - tank.x, -40 * base::unit, 40 * base::unit);
            for (const Enemy& enemy : seen_.front()) {
                const int reach = tank_radius + traits(enemy.kind).radius + 25;
                moments += shorter_than(foresee(enemy, ticks) - tank, reach * base::unit);
            }
        }
        return moments;
    }

    void glance(base::Vec tank) {
        const auto slip = [this] {
            return random_.below(skill_.aim_error) - random_.below(skill_.aim_error);
        };
        error_ = {slip() * base::unit, slip() * base::unit};
        std::vector<base::Fixed> places;
        for (int x = 80; x < field.width; x += 40) places.push_back(x * base::unit);
        refuge_ = std::ranges::min(places, {}, [&](base::Fixed x) {
            return std::pair{danger(tank, x), std::abs(x - tank.x)};
        });
        refuge_ += error_.y / 2;
    }

    Skill skill_;
    base::Random random_;
    std::deque<std::vector<Enemy>> seen_;
    base::Vec error_;
    base::Fixed refuge_ = 0;
};

/// Plays until the tank is lost or that wave begins.
inline State played_by(Skill skill, base::Seed seed, int last_wave) {
    Battle game(seed);
    Player player(skill, seed + 1000);
    while (game.state().tank.hits_left > 0 && game.state().wave.number < last_wave) {
        game.tick(player.decide(game.state()));
    }
    return game.state();
}

}  // namespace snake3d::tank
