// The gamepad's half of controls.hpp.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>

#include "snake3d/app/controls.hpp"

namespace snake3d::app {
namespace {

using base::Action;
using base::Motion;
using base::PadButton;

struct Binding {
    std::string_view name;
    std::optional<Action> action;
    std::optional<Action> in_tank;
    std::optional<MenuKey> in_menu;
};

constexpr std::array<Binding, base::pad_button_count> bindings{{
    {"A", Action::primary, {}, MenuKey::choose},
    {"B", Action::pause, Action::ring, MenuKey::back},
    {"X", Action::rewind, Action::machine_gun},
    {"Y", Action::recall, Action::homing},
    {"LB", Action::slower, Action::barrel_left},
    {"RB", Action::faster, Action::barrel_right},
    {"Back", Action::next_view},
    {"Start", Action::menu, {}, MenuKey::close},
    {},
    {},
    {"Right stick", Action::reset_camera},
    {"Up", Action::up, {}, MenuKey::up},
    {"Right", Action::right, {}, MenuKey::right},
    {"Down", Action::down, {}, MenuKey::down},
    {"Left", Action::left, {}, MenuKey::left},
}};

constexpr float drift = 0.25F;
constexpr float engage = 0.55F;
constexpr float let_go = 0.4F;

/// The stick as a d-pad. It keeps its direction until another is clearly stronger.
std::optional<PadButton> direction_of(glm::vec2 stick, std::optional<PadButton> before) {
    const std::array<float, 4> push{-stick.y, stick.x, stick.y, -stick.x};
    constexpr int first = static_cast<int>(PadButton::up);
    const auto* strongest = std::ranges::max_element(push);
    if (before) {
        const float kept = push[static_cast<int>(*before) - first];
        if (kept > let_go && *strongest < kept * 1.25F) return before;
    }
    if (*strongest < engage) return std::nullopt;
    return static_cast<PadButton>(first + (strongest - push.data()));
}

}  // namespace

std::string_view pad_name(Action action) {
    for (const Binding& binding : bindings) {
        if (binding.action == action || binding.in_tank == action) return binding.name;
    }
    return action >= Action::camera_forward && action <= Action::camera_right ? "Right stick" : "";
}

int player_of_pad(int pad, int players) {
    std::vector<int> order{2, 3, 1, 0};
    std::erase_if(order, [&](int player) { return player >= players; });
    return order[pad % order.size()];
}

std::vector<Stroke> Gamepads::update(const base::PadState& state) {
    Pad& pad = pads_.try_emplace(state.pad, Pad{.seat = free_seat()}).first->second;
    std::array<float, 4> axes{};
    for (int i = 0; i < std::ssize(axes); ++i) {
        if (std::abs(state.axes[i]) < drift) pad.trusted.set(i);
        if (pad.trusted[i]) axes[i] = state.axes[i];
    }
    const glm::vec2 right{axes[2], axes[3]};
    pad.look = glm::sign(right) * glm::max(glm::abs(right) - drift, 0.0F) / (1 - drift);
    pad.stick = direction_of({axes[0], axes[1]}, pad.stick);

    auto buttons = state.buttons;
    if (pad.stick) buttons.set(static_cast<int>(*pad.stick));
    std::vector<Stroke> strokes;
    for (int i = 0; i < base::pad_button_count; ++i) {
        if (buttons[i] == pad.buttons[i]) continue;
        Stroke& stroke = strokes.emplace_back(
            Stroke{.source = -1 - (state.pad * base::pad_button_count + i),  // Keys are positive.
                   .motion = buttons[i] ? Motion::press : Motion::release,
                   .in_menu = bindings[i].in_menu,
                   .pad = pad.seat});
        for (const auto action : {bindings[i].action, bindings[i].in_tank}) {
            if (action) stroke.meanings.push_back(*action);
        }
    }
    pad.buttons = buttons;
    return strokes;
}

std::vector<Stroke> Gamepads::remove(int pad) {
    std::vector<Stroke> releases = update({.pad = pad});
    pads_.erase(pad);
    return releases;
}

int Gamepads::free_seat() const {
    int seat = 0;
    const auto is_there = [&](const auto& entry) { return entry.second.seat == seat; };
    while (std::ranges::any_of(pads_, is_there)) ++seat;
    return seat;
}

glm::vec2 Gamepads::look() const {
    glm::vec2 sum{0};
    for (const auto& [id, pad] : pads_) sum += pad.look;
    return sum;
}

}  // namespace snake3d::app
