#include "snake3d/base/key.hpp"

#include <array>
#include <span>

#include "snake3d/base/text.hpp"

namespace snake3d::base {
namespace {

/// Keys with consecutive codes.
struct Run {
    int first;
    std::span<const char* const> names;
};

constexpr std::array space{"Space"};
constexpr std::array world{"World 1", "World 2"};
constexpr std::array editing{"Esc",  "Enter", "Tab", "Backspace", "Insert",    "Delete", "Right",
                             "Left", "Down",  "Up",  "Page Up",   "Page Down", "Home",   "End"};
constexpr std::array locks{"Caps Lock", "Scroll Lock", "Num Lock", "Print Screen", "Pause"};
constexpr std::array keypad{"Keypad .", "Keypad /",     "Keypad *", "Keypad -",
                            "Keypad +", "Keypad Enter", "Keypad ="};
constexpr std::array modifiers{"Left Shift", "Left Ctrl",   "Left Alt",
                               "Left Super", "Right Shift", "Right Ctrl",
                               "Right Alt",  "Right Super", "Menu"};
constexpr std::array runs{Run{' ', space}, Run{161, world},  Run{256, editing},
                          Run{280, locks}, Run{330, keypad}, Run{340, modifiers}};

constexpr std::string_view printable_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`";
constexpr int function_keys = 25;

}  // namespace

std::string name(Key key) {
    const int code = static_cast<int>(key);
    for (const char letter : printable_keys) {
        if (letter == code) return {letter};
    }
    for (const Run& run : runs) {
        const int index = code - run.first;
        if (index >= 0 && index < std::ssize(run.names)) return run.names[index];
    }
    const int function = code - static_cast<int>(Key::f1);
    if (function >= 0 && function < function_keys) return 'F' + std::to_string(function + 1);
    const int digit = code - static_cast<int>(Key::keypad_0);
    if (digit >= 0 && digit <= 9) return "Keypad " + std::to_string(digit);
    return {};
}

std::optional<Key> key_named(std::string_view text) {
    if (text.empty()) return std::nullopt;
    const std::string wanted = lower_case(text);
    for (int code = 0; code <= static_cast<int>(Key::last); ++code) {
        const auto key = static_cast<Key>(code);
        if (lower_case(name(key)) == wanted) return key;
    }
    return std::nullopt;
}

}  // namespace snake3d::base
