#include <fmt/format.h>

#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using ui::MenuItem;
using ui::MenuPage;

template <class T>
MenuItem setting(Shell& shell, const char* label, T Settings::*field,
                 std::vector<ui::Choice<T>> choices, const char* note = "") {
    MenuItem item =
        ui::choice(label, shell.settings().*field, choices, [&shell, field](const T& value) {
            shell.change([&](Settings& settings) { settings.*field = value; });
        });
    item.note = note;
    return item;
}

MenuItem toggle(Shell& shell, const char* label, bool Settings::*field, const char* note = "") {
    return setting<bool>(shell, label, field, {{false, "Off"}, {true, "On"}}, note);
}

/// Stops at its ends, so that one press too many cannot swing the volume from nothing to full.
MenuItem percentage(Shell& shell, const char* label, int Settings::*field, Range range, int step) {
    const int value = shell.settings().*field;
    return {
        .label = label, .value = fmt::format("{}%", value), .adjust = [=, &shell](int direction) {
            shell.change([&](Settings& settings) {
                settings.*field = std::clamp(value + direction * step, range.min, range.max);
            });
        }};
}

MenuItem window_item(Shell& shell) {
    std::vector<std::optional<base::Size>> sizes{{{640, 480}},  {{800, 600}},  {{1024, 768}},
                                                 {{1280, 720}}, {{1280, 960}}, {{1600, 900}},
                                                 {{1920, 1080}}};
    const std::optional<base::Size>& now = shell.settings().window;
    if (std::ranges::count(sizes, now) == 0) sizes.push_back(now);
    std::vector<ui::Choice<std::optional<base::Size>>> choices;
    choices.reserve(sizes.size());
    for (const auto& size : sizes) {
        choices.push_back(
            {size, size ? fmt::format("{} x {}", size->width, size->height) : "Default"});
    }
    return setting(shell, "Window", &Settings::window, choices,
                   "Dragging its edge is remembered too.");
}

MenuItem keys_item(Shell& shell, const char* label, KeySlot slot) {
    return {.label = label, .value = "Change…", .choose = [&shell, slot] {
                open_page(shell, keys_page(shell, slot));
            }};
}

MenuItem wasd_item(Shell& shell) {
    const char* note = "The arrows still steer, and the camera moves to the TFGH keys.";
    return ui::choice<bool>(
        "WASD steers too", shell.settings().keys.wasd_steers(),
        {{false, "Off", note}, {true, "On", note}}, [&shell](bool on) {
            shell.change([&](Settings& settings) { settings.keys.set_wasd_steers(on); });
        });
}

/// Any change gives the automatic choice a fresh start.
MenuItem quality_item(Shell& shell) {
    using Quality = std::optional<base::Quality>;
    const char* note = "High adds smooth edges and cast shadows, and wants a graphics card.";
    return ui::choice<Quality>("Quality", shell.settings().quality,
                               {{std::nullopt, "Automatic", note},
                                {base::Quality::fast, "Fast", note},
                                {base::Quality::high, "High", note}},
                               [&shell](const Quality& quality) {
                                   shell.change([&](Settings& settings) {
                                       settings.quality = quality;
                                       settings.high_was_too_slow = false;
                                   });
                               });
}

MenuPage settings_items(Shell& shell) {
    using base::Theme;
    return {
        "Settings",
        {setting<Theme>(shell, "Theme", &Settings::theme,
                        {{Theme::meadow, "Meadow"},
                         {Theme::night, "Night"},
                         {Theme::contrast, "High contrast"}}),
         percentage(shell, "Text size", &Settings::text_size, text_size_range, 25),
         toggle(shell, "Reduced motion", &Settings::reduced_motion,
                "No shake, blink, bob or particles."),
         toggle(shell, "Relaxed", &Settings::relaxed,
                "A lone player waits at an obstacle until turned. Not ranked."),
         percentage(shell, "Volume", &Settings::volume, volume_range, 10),
         percentage(shell, "Music", &Settings::music_volume, volume_range, 10),
         toggle(shell, "Mute", &Settings::muted),
         setting<Steering>(
             shell, "Steering", &Settings::steering,
             {{Steering::screen, "As on screen"}, {Steering::left_right, "Left and right"}},
             "Each arrow points the way, or left and right turn you."),
         keys_item(shell, "Keys", KeySlot::first), keys_item(shell, "Extra keys", KeySlot::second),
         wasd_item(shell), toggle(shell, "Gamepad rumble", &Settings::rumble),
         percentage(shell, "Mouse sensitivity", &Settings::mouse_sensitivity, sensitivity_range,
                    25),
         toggle(shell, "Full screen", &Settings::fullscreen), window_item(shell),
         quality_item(shell)}};
}

}  // namespace

ui::Page settings_page(Shell& shell) {
    return [&] { return settings_items(shell); };
}

}  // namespace snake3d::shell
