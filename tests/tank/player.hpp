// A scripted player with a person's faults: it sees late, aims roughly and overlooks things.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <vector>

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
    Player(Skill skill, core::Seed seed) : skill_(skill), random_(seed) {}

    core::Input decide(const State& state) {
        seen_.push_back(state.enemies);
        if (std::ssize(seen_) > skill_.reaction_ticks) seen_.pop_front();
        if (state.tick % skill_.glance_ticks == 0) glance(state.tank.body.at);

        core::Input input;
        const auto hold = [&](core::Action action) { input.held.set(static_cast<int>(action)); };
        const int way = core::to_units(refuge_ - state.tank.body.at.x);
        if (std::abs(way) > 4) hold(way < 0 ? core::Action::left : core::Action::right);

        const std::vector<Enemy>& enemies = seen_.front();
        const auto target = std::ranges::min_element(enemies, {}, [&](const Enemy& enemy) {
            return std::pair{!is_craft(enemy.kind), std::abs(enemy.body.at.x - refuge_)};
        });
        if (target == enemies.end()) return input;
        const int flight_ticks = core::to_units(state.tank.body.at.y - target->body.at.y) / 12;
        input.pointer = core::to_units(foresee(*target, flight_ticks) + error_);
        hold(core::Action::primary);
        if (state.tick % 400 < 130) hold(core::Action::machine_gun);
        if (enemies.size() > 4) input.presses.push_back({core::Action::homing});
        if (enemies.size() > 7) input.presses.push_back({core::Action::ring});
        return input;
    }

private:
    core::Vec foresee(const Enemy& enemy, int ticks) const {
        const core::Vec step = enemy.body.at - enemy.body.before;
        return enemy.body.at + scaled(step, skill_.reaction_ticks + ticks, 1);
    }

    /// How many of the next moments would be too close for comfort, on the way to `goal`.
    int danger(core::Vec tank, core::Fixed goal) const {
        int moments = 0;
        for (int ticks = 10; ticks <= 100; ticks += 10) {
            tank.x += std::clamp(goal - tank.x, -40 * core::unit, 40 * core::unit);
            for (const Enemy& enemy : seen_.front()) {
                const int reach = tank_radius + traits(enemy.kind).radius + 25;
                moments += shorter_than(foresee(enemy, ticks) - tank, reach * core::unit);
            }
        }
        return moments;
    }

    void glance(core::Vec tank) {
        const auto slip = [this] {
            return random_.below(skill_.aim_error) - random_.below(skill_.aim_error);
        };
        error_ = {slip() * core::unit, slip() * core::unit};
        std::vector<core::Fixed> places;
        for (int x = 80; x < field.width; x += 40) places.push_back(x * core::unit);
        refuge_ = std::ranges::min(places, {}, [&](core::Fixed x) {
            return std::pair{danger(tank, x), std::abs(x - tank.x)};
        });
        refuge_ += error_.y / 2;
    }

    Skill skill_;
    core::Random random_;
    std::deque<std::vector<Enemy>> seen_;
    core::Vec error_;
    core::Fixed refuge_ = 0;
};

}  // namespace snake3d::tank
