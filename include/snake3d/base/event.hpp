// What the outside world tells the app.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <filesystem>
#include <variant>

#include "snake3d/base/geometry.hpp"
#include "snake3d/base/key.hpp"

namespace snake3d::base {

enum class Motion : std::uint8_t { release, press, repeat };

struct KeyEvent {
    Key key{};
    Motion motion = Motion::press;
    bool control = false;
};

/// In window coordinates, which on a dense display are not pixels.
struct PointerMoved {
    float x = 0;
    float y = 0;
    bool by_hand = true;  ///< False when it only says where the mouse was lying.
};

struct PointerButton {
    bool down = false;
};

struct WheelTurned {
    float notches = 0;  ///< Away from the player.
};

struct Resized {
    Size window;
    Size framebuffer;
};

struct FocusLost {};
struct Uncovered {};  ///< The window must be drawn again.
struct QuitAsked {};

struct FileDropped {
    std::filesystem::path file;
};

/// In the order of GLFW's standard layout.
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
};
inline constexpr int pad_button_count = static_cast<int>(PadButton::left) + 1;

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

using Event = std::variant<KeyEvent, PointerMoved, PointerButton, WheelTurned, Resized, FocusLost,
                           Uncovered, QuitAsked, FileDropped, PadState, PadRemoved>;

}  // namespace snake3d::base
