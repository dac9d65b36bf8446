// Physical keys, named after their place on a US keyboard.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace snake3d::base {

/// A printable key is its upper-case ASCII code, as in `Key{'W'}`. The rest follow GLFW's numbers.
enum class Key : std::int16_t {
    space = ' ',
    escape = 256,
    enter,
    tab,
    backspace,
    insert,
    del,
    right,
    left,
    down,
    up,
    page_up,
    page_down,
    home,
    end,
    f1 = 290,
    f2,
    f3,
    f11 = 300,
    f12,
    keypad_0 = 320,
    keypad_2 = 322,
    keypad_4 = 324,
    keypad_6 = 326,
    keypad_8 = 328,
    keypad_enter = 335,
    left_shift = 340,
    left_control,
    left_alt,
    left_super,
    right_shift,
    right_control,
    right_alt,
    right_super,
    last = 348,
};

constexpr bool is_modifier(Key key) {
    return key >= Key::left_shift && key <= Key::right_super;
}

/// As settings.json has it, such as "W" or "Page Up"; empty for a code that is no key.
std::string name(Key key);

/// The key with that name or another usual one, such as "Escape", "PgUp", "ArrowUp" or "KP_8".
std::optional<Key> key_named(std::string_view text);

}  // namespace snake3d::base
