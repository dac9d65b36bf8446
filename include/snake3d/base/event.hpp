// What the outside world tells the app, and what the app tells a gamepad.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>

#include "snake3d/base/geometry.hpp"
#include "snake3d/base/key.hpp"
#include "snake3d/base/time.hpp"

namespace snake3d::base {

enum class Motion : std::uint8_t { release, press, repeat };

struct KeyEvent {
    Key key{};
    Motion motion = Motion::press;
    bool control = false;
    bool alt = false;
    bool super = false;  ///< Or Cmd.
};

/// In window coordinates, which on a dense display are not pixels.
struct PointerMoved {
    float x = 0;
    float y = 0;
    bool by_hand = true;  ///< False when it only says where the mouse was lying.
};

enum class MouseButton : std::uint8_t { left, right, middle, other };

struct PointerButton {
    bool down = false;
    MouseButton button = MouseButton::left;
};

struct WheelTurned {
    float notches = 0;  ///< Away from the player.
};

struct Resized {
    Size window;
    Size framebuffer;
    bool maximised = false;  ///< Or full screen: either way, not a size that the player chose.

    bool operator==(const Resized&) const = default;
};

struct FocusGained {};
struct FocusLost {};
struct Uncovered {};  ///< The window must be drawn again.
struct QuitAsked {};

struct FileDropped {
    std::filesystem::path file;
};

/// As on an Xbox pad. A trigger is down when it is pulled about half way.
enum class PadButton : std::uint8_t {
    a,
    b,
    x,
    y,
    left_bumper,
    right_bumper,
    back,
    start,
    guide,
    left_thumb,
    right_thumb,
    up,
    right,
    down,
    left,
    left_trigger,
    right_trigger,
};
inline constexpr int pad_button_count = static_cast<int>(PadButton::right_trigger) + 1;

/// Sent when a gamepad is plugged in, and whenever it changes.
struct PadState {
    int pad = 0;
    std::bitset<pad_button_count> buttons;
    std::array<float, 4> axes{};  ///< Left stick x and y, then the right's; y grows downward.

    bool operator==(const PadState&) const = default;
};

struct PadRemoved {
    int pad = 0;
};

/// A gamepad was plugged in that cannot be used.
struct PadUnusable {
    std::string name;
    std::string cause;  ///< Why it would not open. Empty if no mapping describes its buttons.
};

using Event =
    std::variant<KeyEvent, PointerMoved, PointerButton, WheelTurned, Resized, FocusGained,
                 FocusLost, Uncovered, QuitAsked, FileDropped, PadState, PadRemoved, PadUnusable>;

/// A shake of one gamepad.
struct Rumble {
    int pad = 0;         ///< As in PadState.
    float strength = 0;  ///< From 0 to 1.
    Duration length{};

    bool operator==(const Rumble&) const = default;
};

}  // namespace snake3d::base
