#include "snake3d/app/bonus_plays.hpp"

#include <fmt/format.h>

#include "snake3d/app/controls.hpp"

namespace snake3d::app {
namespace {

using base::Action;

constexpr int banner_ticks = 150;

float share_of(const tank::Gauge& gauge) {
    return static_cast<float>(gauge.level) / gauge.full;
}

}  // namespace

bool BreakoutPlay::takes(Action action) {
    return action == Action::left || action == Action::right || action == Action::primary;
}

void BreakoutPlay::draw(const scene::Stage& stage, const ui::Canvas& canvas,
                        Phase /*phase*/) const {
    breakout::draw(stage, canvas, game.state());
}

void BreakoutPlay::describe(ui::Hud& hud, const KeyNames& names, Phase phase) const {
    const breakout::State& state = game.state();
    hud.left = {{"Score", std::to_string(state.score)},
                {"Balls", std::to_string(state.balls_left)},
                {"Wall", fmt::format("{}/{}", state.wall + 1, breakout::walls().size())}};
    const auto add_power = [&](const char* name, int ticks_left) {
        const float share = static_cast<float>(ticks_left) / breakout::power_ticks;
        if (ticks_left > 0) hud.left.push_back({.label = name, .gauge = share});
    };
    add_power("Wide", state.wide_ticks_left);
    add_power("Slow", state.slow_ticks_left);

    if (hud.card) {
        hud.card->title =
            state.result == base::Result::won ? "Every wall is down!" : "Out of balls";
    } else if (state.awaiting_serve && phase != Phase::paused) {
        hud.hints = {names.hint({Action::primary}, "Serve"),
                     names.hint({Action::left, Action::right}, "or mouse: move")};
        if (state.wall > 0 && state.tick - state.wall_began_at < banner_ticks) {
            hud.banner = breakout::walls()[state.wall].title;
        }
    }
}

bool TankPlay::takes(Action action) {
    return BreakoutPlay::takes(action) || is_tank_action(action);
}

void TankPlay::draw(const scene::Stage& stage, const ui::Canvas& canvas, Phase /*phase*/) const {
    tank::draw(stage, canvas, game.state());
}

void TankPlay::describe(ui::Hud& hud, const KeyNames& names, Phase phase) const {
    const tank::State& state = game.state();
    hud.left = {{"Score", std::to_string(state.score)},
                {"Armour", std::to_string(state.tank.hits_left)},
                {"Wave", std::to_string(std::max(state.wave.number, 1))}};
    if (state.pointer) {
        hud.right.push_back({fmt::format("Aim {}, {}", state.pointer->x, state.pointer->y)});
    }
    if (hud.card) {
        hud.card->title = fmt::format("Knocked out in wave {}", state.wave.number);
        return;
    }
    if (state.wave.number > 0 && state.tick - state.wave.began_at < banner_ticks) {
        hud.banner = fmt::format("Wave {}", state.wave.number);
    }
    if (phase == Phase::paused) return;

    if (state.wave.number == 0) {
        hud.hints = {names.hint({Action::left, Action::right}, "Drive"),
                     names.hint({Action::barrel_left, Action::barrel_right}, "or mouse: aim"),
                     names.hint({Action::primary}, "Fire")};
    }
    const tank::Weapons& weapons = state.weapons;
    const auto add_weapon = [&](Action action, const char* name, float charge) {
        hud.hints.push_back(names.hint({action}, name));
        hud.hints.back().gauge = charge;
    };
    add_weapon(Action::machine_gun, weapons.overheated ? "Hot!" : "Gun",
               1 - share_of(weapons.heat));
    add_weapon(Action::ring, "Ring", share_of(weapons.ring));
    add_weapon(Action::homing, "Homing", share_of(weapons.homing));
}

}  // namespace snake3d::app
