// The gamepad's half of input.hpp.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>

#include "snake3d/shell/input.hpp"

namespace snake3d::shell {
namespace {

using base::Action;
using base::Motion;
using base::PadButton;

struct Button {
    Message name;
    std::optional<MenuKey> in_menu;
};

constexpr std::array<Button, base::pad_button_count> buttons_table{{{N_("A"), MenuKey::choose},
                                                                    {N_("B"), MenuKey::back},
                                                                    {N_("X")},
                                                                    {N_("Y")},
                                                                    {N_("LB")},
                                                                    {N_("RB")},
                                                                    {N_("Back")},
                                                                    {N_("Start"), MenuKey::close},
                                                                    {},
                                                                    {N_("Left stick")},
                                                                    {N_("Right stick")},
                                                                    {N_("Up"), MenuKey::up},
                                                                    {N_("Right"), MenuKey::right},
                                                                    {N_("Down"), MenuKey::down},
                                                                    {N_("Left"), MenuKey::left},
                                                                    {N_("LT")},
                                                                    {N_("RT")}}};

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

std::string pad_name(const Action& action) {
    if (action.button) return tr(buttons_table[static_cast<int>(*action.button)].name);
    return is_among(action, base::action::flight) ? tr("Right stick") : "";
}

std::vector<InputEvent> Gamepads::update(const base::PadState& state,
                                         std::span<const Action> actions) {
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
    std::vector<InputEvent> inputs;
    for (int i = 0; i < base::pad_button_count; ++i) {
        if (buttons[i] == pad.buttons[i]) continue;
        InputEvent& input = inputs.emplace_back(InputEvent{
            .source = -1 - (state.pad * base::pad_button_count + i),  // Keys are positive.
            .motion = buttons[i] ? Motion::press : Motion::release,
            .in_menu = buttons_table[i].in_menu,
            .pad = pad.seat});
        for (const Action& action : actions) {
            if (action.button == static_cast<PadButton>(i)) input.meanings.push_back(action);
        }
    }
    pad.buttons = buttons;
    return inputs;
}

std::vector<InputEvent> Gamepads::remove(int pad) {
    std::vector<InputEvent> releases = update({.pad = pad}, {});
    pads_.erase(pad);
    return releases;
}

std::optional<int> Gamepads::pad_in(int seat) const {
    for (const auto& [id, pad] : pads_) {
        if (pad.seat == seat) return id;
    }
    return std::nullopt;
}

int Gamepads::free_seat() const {
    int seat = 0;
    while (pad_in(seat)) ++seat;
    return seat;
}

glm::vec2 Gamepads::look() const {
    glm::vec2 sum{0};
    for (const auto& [id, pad] : pads_) sum += pad.look;
    return sum;
}

}  // namespace snake3d::shell
