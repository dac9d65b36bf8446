#include "snake3d/base/key.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace snake3d::base {
namespace {

TEST(KeyName, HasItsUsualSpellings) {
    for (const auto& [spelling, own] :
         std::initializer_list<std::pair<const char*, const char*>>{{"Escape", "Esc"},
                                                                    {"RETURN", "Enter"},
                                                                    {" ", "Space"},
                                                                    {"Spacebar", "Space"},
                                                                    {"ArrowUp", "Up"},
                                                                    {"down arrow", "Down"},
                                                                    {"PageUp", "Page Up"},
                                                                    {"PgDn", "Page Down"},
                                                                    {"page-down", "Page Down"},
                                                                    {"Del", "Delete"},
                                                                    {"BackSpace", "Backspace"},
                                                                    {" w ", "W"},
                                                                    {"KeyW", "W"},
                                                                    {"Digit1", "1"},
                                                                    {"KP_8", "Keypad 8"},
                                                                    {"Numpad8", "Keypad 8"},
                                                                    {"KP_Subtract", "Keypad -"},
                                                                    {"Shift", "Left Shift"},
                                                                    {"RShift", "Right Shift"},
                                                                    {"Control_R", "Right Ctrl"},
                                                                    {"AltLeft", "Left Alt"},
                                                                    {"AltGr", "Right Alt"},
                                                                    {"minus", "-"},
                                                                    {"Backslash", "\\"},
                                                                    {"bracketleft", "["},
                                                                    {"Caps_Lock", "Caps Lock"}}) {
        EXPECT_EQ(name(key_named(spelling).value_or(Key{})), own) << spelling;
    }
    for (const char* nonsense : {"", "_", "Arrow", "Key", "F26", "Shifty", "Ctrl+Q", "WW"}) {
        EXPECT_EQ(key_named(nonsense), std::nullopt) << nonsense;
    }
}

}  // namespace
}  // namespace snake3d::base
