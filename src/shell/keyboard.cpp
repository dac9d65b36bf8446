#include "snake3d/shell/keyboard.hpp"

#include <algorithm>

#include "snake3d/base/text.hpp"
#include "snake3d/scene/frame/font.hpp"

namespace snake3d::shell {
namespace {

using base::Action;
using base::Key;
namespace action = base::action;

bool has(const Keys& keys, Key key) {
    return std::ranges::find(keys, key) != keys.end();
}

/// The main key that a key of the keypad stands for.
Key twin_of(Key key) {
    switch (key) {
        case Key::keypad_8: return Key::up;
        case Key::keypad_6: return Key::right;
        case Key::keypad_2: return Key::down;
        case Key::keypad_4: return Key::left;
        case Key::keypad_enter: return Key::enter;
        default: return key;
    }
}

/// The arrows, Enter and Esc always work in a menu, so that no rebinding can lock a player out.
std::optional<MenuKey> menu_key_of(Key key, const std::vector<Action>& meanings) {
    switch (twin_of(key)) {
        case Key::up: return MenuKey::up;
        case Key::right: return MenuKey::right;
        case Key::down: return MenuKey::down;
        case Key::left: return MenuKey::left;
        case Key::enter:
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

/// Where the layout has the letter that a US keyboard has at `key`.
std::optional<Key> place_of_letter(const Keyboard& keyboard, Key key) {
    const std::string letter = name(key);
    if (keyboard.name_of(key) == letter) return key;
    for (int code = ' '; code < static_cast<int>(Key::escape); ++code) {
        const auto place = static_cast<Key>(code);
        if (!name(place).empty() && keyboard.name_of(place) == letter) return place;
    }
    return std::nullopt;
}

/// Whether another action is bound to that place for good. Quit, being a chord, shares its key.
bool is_taken(const Keyboard& keyboard, Key place, const Action& wanted_for) {
    return wanted_for != action::quit &&
           std::ranges::any_of(keyboard.actions, [&](const Action& other) {
               const bool stays = other.default_is == base::DefaultIs::place ||
                                  !keyboard.bindings.is_default(other);
               return stays && other != action::quit &&
                      has(keyboard.bindings.keys_of(other), place);
           });
}

/// A Ctrl, Alt or Super that the player has given a job is a key like any other, and may be held
/// down.
bool is_chord(const Keyboard& keyboard, const base::KeyEvent& event) {
    const auto is_free = [&](Key left, Key right) {
        return keyboard.meanings_of(left).empty() && keyboard.meanings_of(right).empty();
    };
    if (event.motion == base::Motion::release || is_modifier(event.key)) return false;
    return (event.control && is_free(Key::left_control, Key::right_control)) ||
           (event.alt && is_free(Key::left_alt, Key::right_alt)) ||
           (event.super && is_free(Key::left_super, Key::right_super));
}

}  // namespace

std::optional<InputEvent> Keyboard::input_of(const base::KeyEvent& event) const {
    InputEvent input{
        .source = static_cast<int>(event.key), .motion = event.motion, .key = event.key};
    if (event.control && !event.alt && !event.super && has(keys_of(action::quit), event.key)) {
        input.meanings = {action::quit};  // Windows reports AltGr as Ctrl and Alt.
    } else if (event.alt && !event.super && twin_of(event.key) == Key::enter) {
        input.meanings = {action::fullscreen};
    } else if (is_chord(*this, event)) {
        return std::nullopt;
    } else {
        input.meanings = meanings_of(event.key);
        if (input.meanings.empty()) input.meanings = meanings_of(twin_of(event.key));
        if (input.meanings.empty() && event.key == Key::escape) input.meanings = {action::menu};
        input.in_menu = menu_key_of(event.key, input.meanings);
    }
    return input;
}

Keys Keyboard::keys_of(const Action& action) const {
    Keys keys = bindings.keys_of(action);
    if (!bindings.is_default(action)) return keys;
    if (action.default_is == base::DefaultIs::spare) {
        std::erase_if(keys, [&](Key key) { return is_taken(*this, key, action); });
    } else if (action.default_is == base::DefaultIs::letter) {
        const Key place = place_of_letter(*this, keys.front()).value_or(keys.front());
        if (place != keys.front() && !is_taken(*this, place, action)) keys.front() = place;
    }
    return keys;
}

std::vector<Action> Keyboard::meanings_of(Key key) const {
    std::vector<Action> meanings;
    for (const Action& each : actions) {
        if (each != action::quit && has(keys_of(each), key)) meanings.push_back(each);
    }
    return meanings;
}

std::string Keyboard::name_of(Key key) const {
    std::u32string letters = base::decode(layout && key < Key::escape ? layout(key) : "");
    if (letters.size() != 1 || !scene::has_glyph(letters[0])) return name(key);
    if (letters[0] >= U'a' && letters[0] <= U'z') letters[0] -= U'a' - U'A';
    return base::encode(letters);
}

}  // namespace snake3d::shell
