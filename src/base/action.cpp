#include "snake3d/base/action.hpp"

namespace snake3d::base {
namespace {

constexpr std::array<ActionInfo, action_count> actions{{
    {"up", "Up", Key::up},
    {"right", "Right", Key::right},
    {"down", "Down", Key::down},
    {"left", "Left", Key::left},
    {"primary", "Go on, serve, fire", Key::space},
    {"pause", "Pause", Key{'P'}},
    {"new_round", "New round", Key::f2},
    {"menu", "Menu", Key::escape},
    {"recall", "Continue or watch a round", Key::enter},
    {"rewind", "Rewind", Key::backspace},
    {"faster", "Watch faster", Key{'='}},
    {"slower", "Watch slower", Key{'-'}},
    {"second_up", "Player 2 up", Key{'I'}},
    {"second_right", "Player 2 right", Key{'L'}},
    {"second_down", "Player 2 down", Key{'K'}},
    {"second_left", "Player 2 left", Key{'J'}},
    {"barrel_left", "Tank barrel left", Key{'A'}},
    {"barrel_right", "Tank barrel right", Key{'D'}},
    {"machine_gun", "Tank machine gun", Key{'Q'}},
    {"ring", "Tank ring", Key{'E'}},
    {"homing", "Tank homing volley", Key{'R'}},
    {"camera_forward", "Camera forward", Key{'W'}},
    {"camera_back", "Camera back", Key{'S'}},
    {"camera_left", "Camera left", Key{'A'}},
    {"camera_right", "Camera right", Key{'D'}},
    {"camera_rise", "Camera up", Key::page_up},
    {"camera_sink", "Camera down", Key::page_down},
    {"next_view", "Next view", Key{'C'}},
    {"reset_camera", "Reset camera", Key::home},
    {"fullscreen", "Full screen", Key::f11},
    {"screenshot", "Screenshot", Key::f12},
    {"statistics", "Frame statistics", Key::f3},
    {"mute", "Mute", Key{'M'}},
    {"quit", "Quit, with Ctrl", Key{'Q'}},
}};

}  // namespace

const ActionInfo& info(Action action) {
    return actions.at(static_cast<int>(action));
}

Bindings::Bindings() {
    for (const Action action : all_actions()) (*this)[action] = info(action).default_key;
}

}  // namespace snake3d::base
