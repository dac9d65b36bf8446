#include <fmt/format.h>

#include "pages.hpp"

namespace snake3d::app {
namespace {

using base::Action;
using save::Settings;

template <class T>
MenuItem setting(Desk desk, const char* label, T Settings::*field, std::vector<Option<T>> options,
                 const char* note = "", const std::string& other = {}) {
    const auto set = [=](const T& value) {
        desk.arcade.change([&](Settings& settings) { settings.*field = value; });
    };
    return choice(label, desk.arcade.settings().*field, std::move(options), set, note, other);
}

MenuItem toggle(Desk desk, const char* label, bool Settings::*field, const char* note = "") {
    return setting<bool>(desk, label, field, {{false, "Off"}, {true, "On"}}, note);
}

/// Stops at its ends, so that one press too many cannot swing the volume from nothing to full.
MenuItem percentage(Desk desk, const char* label, int Settings::*field, save::Range range,
                    int step) {
    const int value = desk.arcade.settings().*field;
    return {.label = label, .value = fmt::format("{}%", value), .adjust = [=](int direction) {
                desk.arcade.change([&](Settings& settings) {
                    settings.*field = std::clamp(value + direction * step, range.min, range.max);
                });
            }};
}

MenuItem window_item(Desk desk) {
    const auto name_of = [](base::Size size) {
        return fmt::format("{} x {}", size.width, size.height);
    };
    std::vector<Option<std::optional<base::Size>>> sizes;
    for (const base::Size size : {base::Size{640, 480},
                                  {800, 600},
                                  {1024, 768},
                                  {1280, 720},
                                  {1280, 960},
                                  {1600, 900},
                                  {1920, 1080}}) {
        sizes.push_back({size, name_of(size)});
    }
    const auto& now = desk.arcade.settings().window;
    return setting(desk, "Window", &Settings::window, sizes, "Dragging its edge is remembered too.",
                   now ? name_of(*now) : "Usual");
}

MenuItem key_item(Desk desk, Action action) {
    MenuItem item{.label = std::string(info(action).label),
                  .value = desk.names().of(action),
                  .note = "Choose it, then press the new key.",
                  .take_key = [=](base::Key key) {
                      if (key == base::Key::escape && action != Action::menu) return;
                      desk.arcade.change([&](Settings& settings) { settings.keys[action] = key; });
                  }};
    if (const auto other = clash_of(desk.arcade.settings().keys, action)) {
        item.note = fmt::format("{} is also the key for: {}.", item.value, info(*other).label);
        item.value += "  (clash)";
        item.warns = true;
    }
    return item;
}

MenuPage key_items(Desk desk) {
    MenuPage page{"Keys"};
    for (const Action action : base::all_actions()) page.items.push_back(key_item(desk, action));
    page.items.push_back({.label = "Restore the default keys", .choose = [=] {
                              desk.arcade.change([](Settings& settings) { settings.keys = {}; });
                          }});
    return page;
}

MenuPage settings_items(Desk desk) {
    using base::Quality;
    using base::Theme;
    return {
        "Settings",
        {setting<Theme>(desk, "Theme", &Settings::theme,
                        {{Theme::meadow, "Meadow"},
                         {Theme::night, "Night"},
                         {Theme::contrast, "High contrast"}}),
         percentage(desk, "Text size", &Settings::text_size, save::text_size_range, 25),
         toggle(desk, "Reduced motion", &Settings::reduced_motion,
                "No shake, blink, bob or particles."),
         toggle(desk, "Relaxed", &Settings::relaxed,
                "A lone snake waits at an obstacle until it is turned. Not ranked."),
         percentage(desk, "Volume", &Settings::volume, save::volume_range, 10),
         toggle(desk, "Mute", &Settings::muted),
         setting<save::Steering>(desk, "Steering", &Settings::steering,
                                 {{save::Steering::screen, "As on screen"},
                                  {save::Steering::left_right, "Left and right"}},
                                 "Each arrow points the way, or left and right turn the snake."),
         {.label = "Keys",
          .value = "Change…",
          .choose = [=] { desk.menu.push([=] { return key_items(desk); }); }},
         percentage(desk, "Mouse sensitivity", &Settings::mouse_sensitivity,
                    save::sensitivity_range, 25),
         toggle(desk, "Full screen", &Settings::fullscreen),
         window_item(desk),
         setting<std::optional<Quality>>(
             desk, "Quality", &Settings::quality,
             {{std::nullopt, "Automatic"}, {Quality::fast, "Fast"}, {Quality::high, "High"}},
             "High adds smooth edges and cast shadows, and wants a graphics card.")}};
}

}  // namespace

Page settings_page(Desk desk) {
    return [=] { return settings_items(desk); };
}

}  // namespace snake3d::app
