// What a key or a gamepad button can mean.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "snake3d/base/key.hpp"

namespace snake3d::base {

enum class Action : std::uint8_t {
    up,
    right,
    down,
    left,
    primary,  ///< Pauses Snake, serves in Breakout, fires in Tank; plays again after the end.
    pause,
    new_round,
    menu,
    recall,  ///< Continues the round kept from last time, or watches the one just played.
    rewind,
    faster,
    slower,
    second_up,
    second_right,
    second_down,
    second_left,
    barrel_left,
    barrel_right,
    machine_gun,
    ring,
    homing,
    camera_forward,
    camera_back,
    camera_left,
    camera_right,
    camera_rise,
    camera_sink,
    next_view,
    reset_camera,
    fullscreen,
    screenshot,
    statistics,
    mute,
    quit,  ///< With Ctrl held.
};
inline constexpr int action_count = static_cast<int>(Action::quit) + 1;

struct ActionInfo {
    std::string_view name;   ///< In settings.json.
    std::string_view label;  ///< On screen.
    Key default_key;
};

const ActionInfo& info(Action action);

/// The key of each action.
class Bindings {
public:
    /// The default keys.
    Bindings();

    Key& operator[](Action action) { return keys_[static_cast<int>(action)]; }
    Key operator[](Action action) const { return keys_[static_cast<int>(action)]; }
    bool operator==(const Bindings&) const = default;

private:
    std::array<Key, action_count> keys_{};
};

/// Every action, in the order of the enumeration.
constexpr std::array<Action, action_count> all_actions() {
    std::array<Action, action_count> actions{};
    for (int i = 0; i < action_count; ++i) actions[i] = static_cast<Action>(i);
    return actions;
}

}  // namespace snake3d::base
