// The keyboard's half of controls.hpp.
#include "snake3d/app/controls.hpp"

namespace snake3d::app {
namespace {

using base::Action;
using base::Key;

/// The arrows, Enter and Esc always work in a menu, so that no rebinding can lock a player out.
std::optional<MenuKey> menu_key_of(Key key, const std::vector<Action>& meanings) {
    switch (key) {
        case Key::up: return MenuKey::up;
        case Key::right: return MenuKey::right;
        case Key::down: return MenuKey::down;
        case Key::left: return MenuKey::left;
        case Key::enter:
        case Key::keypad_enter:
        case Key::space: return MenuKey::choose;
        case Key::escape:
        case Key::backspace: return MenuKey::back;
        default: break;
    }
    for (const Action action : meanings) {
        if (action <= Action::left) return static_cast<MenuKey>(action);
        if (action == Action::menu) return MenuKey::back;
    }
    return std::nullopt;
}

/// Tank has no use for these, or takes their keys for itself.
bool gives_way_to_tank(Action action) {
    return action == Action::up || action == Action::down ||
           (action >= Action::recall && action <= Action::second_left) ||
           (action >= Action::camera_forward && action <= Action::camera_sink);
}

}  // namespace

bool is_tank_action(Action action) {
    return action >= Action::barrel_left && action <= Action::homing;
}

Stroke stroke_of(const base::KeyEvent& event, const base::Bindings& keys) {
    Stroke stroke{.source = static_cast<int>(event.key), .motion = event.motion};
    if (event.control && event.key == keys[Action::quit]) {
        stroke.meanings = {Action::quit};
        return stroke;
    }
    for (const Action action : base::all_actions()) {
        if (keys[action] == event.key && action != Action::quit) stroke.meanings.push_back(action);
    }
    if (stroke.meanings.empty() && event.key == Key::escape) stroke.meanings = {Action::menu};
    stroke.in_menu = menu_key_of(event.key, stroke.meanings);
    return stroke;
}

std::optional<Action> clash_of(const base::Bindings& keys, Action action) {
    for (const Action other : base::all_actions()) {
        if (other == action || keys[other] != keys[action]) continue;
        const bool apart = action == Action::quit || other == Action::quit ||
                           (is_tank_action(action) && gives_way_to_tank(other)) ||
                           (is_tank_action(other) && gives_way_to_tank(action));
        if (!apart) return other;
    }
    return std::nullopt;
}

}  // namespace snake3d::app
