#include "snake3d/base/key.hpp"

#include <array>
#include <span>
#include <utility>

#include "snake3d/base/text.hpp"
#include "snake3d/base/translation.hpp"

namespace snake3d::base {
namespace {

/// Keys with consecutive codes.
struct Run {
    int first;
    std::span<const Message> names;
};

constexpr std::array space{N_("Space")};
constexpr std::array world{N_("World 1"), N_("World 2")};
constexpr std::array editing{
    N_("Esc"),  N_("Enter"), N_("Tab"), N_("Backspace"), N_("Insert"),    N_("Delete"), N_("Right"),
    N_("Left"), N_("Down"),  N_("Up"),  N_("Page Up"),   N_("Page Down"), N_("Home"),   N_("End")};
constexpr std::array locks{N_("Caps Lock"), N_("Scroll Lock"), N_("Num Lock"), N_("Print Screen"),
                           N_("Pause")};
constexpr std::array keypad{N_("Keypad ."), N_("Keypad /"),     N_("Keypad *"), N_("Keypad -"),
                            N_("Keypad +"), N_("Keypad Enter"), N_("Keypad =")};
constexpr std::array modifiers{N_("Left Shift"), N_("Left Ctrl"),   N_("Left Alt"),
                               N_("Left Super"), N_("Right Shift"), N_("Right Ctrl"),
                               N_("Right Alt"),  N_("Right Super"), N_("Menu")};
constexpr std::array runs{Run{' ', space}, Run{161, world},  Run{256, editing},
                          Run{280, locks}, Run{330, keypad}, Run{340, modifiers}};

constexpr std::string_view printable_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`";
constexpr int function_keys = 25;

using Synonym = std::pair<std::string_view, std::string_view>;

/// Parts of names as X11, browsers and key caps have them, each with ours. They apply in order.
constexpr auto synonyms = std::to_array<Synonym>({
    {"arrow", ""},         {"digit", ""},
    {"keypad", "kp"},      {"numpad", "kp"},
    {"key", ""},           {"escape", "esc"},
    {"return", "enter"},   {"spacebar", "space"},
    {"delete", "del"},     {"insert", "ins"},
    {"page", "pg"},        {"down", "dn"},
    {"prior", "pgup"},     {"next", "pgdn"},
    {"control", "ctrl"},   {"altgr", "rightalt"},
    {"meta", "super"},     {"command", "super"},
    {"cmd", "super"},      {"windows", "super"},
    {"win", "super"},      {"printscreen", "print"},
    {"prtsc", "print"},    {"minus", "-"},
    {"subtract", "-"},     {"plus", "+"},
    {"add", "+"},          {"multiply", "*"},
    {"divide", "/"},       {"decimal", "."},
    {"equals", "="},       {"equal", "="},
    {"comma", ","},        {"period", "."},
    {"semicolon", ";"},    {"backslash", "\\"},
    {"slash", "/"},        {"backquote", "`"},
    {"grave", "`"},        {"apostrophe", "'"},
    {"quote", "'"},        {"bracketleft", "["},
    {"leftbracket", "["},  {"bracketright", "]"},
    {"rightbracket", "]"},
});

/// What all spellings of one key have in common.
std::string normalised(std::string_view spelling) {
    std::string text = spelling == " " ? "space" : lower_case(spelling);
    const bool is_minus = text.ends_with('-');
    std::erase_if(text, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    if (is_minus) text += '-';
    for (const auto& [theirs, ours] : synonyms) {
        if (const auto at = text.find(theirs); at != std::string::npos) {
            text.replace(at, theirs.size(), ours);
        }
    }
    // The side may come first, last, or not at all: "LShift", "ShiftRight", "Shift".
    for (const std::string_view modifier : {"shift", "ctrl", "alt", "super"}) {
        const auto at = text.find(modifier);
        if (at == std::string::npos) continue;
        const std::string side = text.substr(0, at) + text.substr(at + modifier.size());
        if (side.empty() || side == "l" || side == "left") return std::string(modifier);
        if (side == "r" || side == "right") return "right" + std::string(modifier);
    }
    return text;
}

}  // namespace

std::string name(Key key) {
    const int code = static_cast<int>(key);
    for (const char letter : printable_keys) {
        if (letter == code) return {letter};
    }
    for (const Run& run : runs) {
        const int index = code - run.first;
        if (index >= 0 && index < std::ssize(run.names))
            return std::string(run.names[index].english);
    }
    const int function = code - static_cast<int>(Key::f1);
    if (function >= 0 && function < function_keys) return 'F' + std::to_string(function + 1);
    const int digit = code - static_cast<int>(Key::keypad_0);
    if (digit >= 0 && digit <= 9) return "Keypad " + std::to_string(digit);
    return {};
}

std::optional<Key> key_named(std::string_view text) {
    const std::string wanted = normalised(text);
    if (wanted.empty()) return std::nullopt;
    for (int code = 0; code <= static_cast<int>(Key::last); ++code) {
        const auto key = static_cast<Key>(code);
        if (const std::string own = name(key); !own.empty() && normalised(own) == wanted)
            return key;
    }
    return std::nullopt;
}

}  // namespace snake3d::base
