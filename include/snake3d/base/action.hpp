// What a key or a gamepad button can mean. Each game adds actions of its own to these.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "snake3d/base/event.hpp"
#include "snake3d/base/key.hpp"
#include "snake3d/base/translation.hpp"

namespace snake3d::base {

/// How an action's default key is meant.
enum class DefaultIs : std::uint8_t {
    place,   ///< On the keyboard, whatever is printed there.
    letter,  ///< Wherever the layout has it.
    spare,   ///< A place, unless the player has given it another job.
};

struct Action {
    std::string_view name;  ///< In settings.json.
    Message label;          ///< On screen.
    Key default_key{};
    std::optional<PadButton> button;
    DefaultIs default_is = DefaultIs::place;
    std::optional<Key> second_key;

    constexpr bool operator==(const Action& other) const { return name == other.name; }
};

constexpr bool is_among(const Action& action, std::span<const Action> actions) {
    return std::ranges::find(actions, action) != actions.end();
}

namespace action {

inline constexpr Action up{"up", N_("Up"), Key::up, PadButton::up};
inline constexpr Action right{"right", N_("Right"), Key::right, PadButton::right};
inline constexpr Action down{"down", N_("Down"), Key::down, PadButton::down};
inline constexpr Action left{"left", N_("Left"), Key::left, PadButton::left};
inline constexpr Action primary{"primary", N_("Go on, serve, fire"), Key::space, PadButton::a};
inline constexpr Action pause{"pause", N_("Pause"), Key{'P'}, PadButton::b, DefaultIs::letter};
inline constexpr Action new_round{"new_round", N_("New round"), Key::f2};
inline constexpr Action menu{"menu", N_("Menu"), Key::escape, PadButton::start};
inline constexpr Action cards{"cards", N_("Cards"), Key::tab, PadButton::left_trigger,
                              DefaultIs::spare};

inline constexpr Action camera_forward{"camera_forward", N_("Camera forward"), Key{'W'}};
inline constexpr Action camera_back{"camera_back", N_("Camera back"), Key{'S'}};
inline constexpr Action camera_left{"camera_left", N_("Camera left"), Key{'A'}};
inline constexpr Action camera_right{"camera_right", N_("Camera right"), Key{'D'}};
inline constexpr Action camera_rise{"camera_rise", N_("Camera up"), Key::page_up};
inline constexpr Action camera_sink{"camera_sink", N_("Camera down"), Key::page_down};
inline constexpr Action next_view{"next_view", N_("Next view"), Key{'C'}, PadButton::back,
                                  DefaultIs::letter};
inline constexpr Action reset_camera{"reset_camera", N_("Reset camera"), Key::home,
                                     PadButton::right_thumb};
inline constexpr Action fullscreen{"fullscreen", N_("Full screen"), Key::f11};
inline constexpr Action screenshot{"screenshot", N_("Screenshot"), Key::f12};
inline constexpr Action statistics{"statistics", N_("Frame statistics"), Key::f3};
inline constexpr Action mute{"mute", N_("Mute"), Key{'M'}, {}, DefaultIs::letter};
inline constexpr Action quit{"quit", N_("Quit, with Ctrl"), Key{'Q'}, {}, DefaultIs::letter};

inline constexpr std::array arrows{up, right, down, left};  ///< Clockwise.
inline constexpr std::array play{up, right, down, left, primary, pause, new_round, menu, cards};
inline constexpr std::array flight{camera_forward, camera_left, camera_back,
                                   camera_right,   camera_rise, camera_sink};
inline constexpr std::array view{next_view, reset_camera};
inline constexpr std::array anywhere{fullscreen, screenshot, statistics, mute, quit};

constexpr bool is_common(const Action& action) {
    return is_among(action, play) || is_among(action, flight) || is_among(action, view) ||
           is_among(action, anywhere);
}

}  // namespace action

}  // namespace snake3d::base
