// The keyboard's half of input.hpp.
#include "snake3d/shell/input.hpp"

namespace snake3d::shell {
namespace {

using base::Key;
namespace action = base::action;

/// The arrows, Enter and Esc always work in a menu, so that no rebinding can lock a player out.
std::optional<MenuKey> menu_key_of(Key key, const std::vector<base::Action>& meanings) {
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
    for (int i = 0; i < std::ssize(action::arrows); ++i) {
        if (is_among(action::arrows[i], meanings)) return static_cast<MenuKey>(i);
    }
    return is_among(action::menu, meanings) ? std::optional(MenuKey::back) : std::nullopt;
}

}  // namespace

InputEvent input_of(const base::KeyEvent& event, const Bindings& keys,
                    std::span<const base::Action> actions) {
    InputEvent input{
        .source = static_cast<int>(event.key), .motion = event.motion, .key = event.key};
    if (event.control && event.key == keys.key_of(action::quit)) {
        input.meanings = {action::quit};
        return input;
    }
    for (const base::Action& each : actions) {
        if (keys.key_of(each) == event.key && each != action::quit) input.meanings.push_back(each);
    }
    if (input.meanings.empty() && event.key == Key::escape) input.meanings = {action::menu};
    input.in_menu = menu_key_of(event.key, input.meanings);
    return input;
}

}  // namespace snake3d::shell
