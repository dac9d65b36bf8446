#include <fmt/format.h>

#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using base::Action;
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
            {size, size ? fmt::format("{} x {}", size->width, size->height) : "Usual"});
    }
    return setting(shell, "Window", &Settings::window, choices,
                   "Dragging its edge is remembered too.");
}

/// Null for an action of every game.
const Game* game_of(const Shell& shell, const Action& action) {
    for (const auto& game : shell.games()) {
        if (is_among(action, game->info.actions)) return game.get();
    }
    return nullptr;
}

/// Another action that has the same key and can be wanted at the same time.
std::optional<Action> clash_of(const Shell& shell, const Action& action) {
    const Bindings& keys = shell.settings().keys;
    for (const Action& other : shell.actions()) {
        if (other == action || keys.key_of(other) != keys.key_of(action)) continue;
        const Game* own = game_of(shell, action);
        const Game* others = game_of(shell, other);
        const bool apart = (own != nullptr && others != nullptr && own != others) ||
                           action == base::action::quit || other == base::action::quit ||
                           action.default_key == other.default_key;
        if (!apart) return other;
    }
    return std::nullopt;
}

MenuItem key_item(Shell& shell, const Action& action) {
    MenuItem item{.label = std::string(action.label),
                  .value = shell.key_names().on_keyboard().of(action),
                  .note = "Choose it, then press the new key.",
                  .take_key = [&shell, action](base::Key key) {
                      if (key == base::Key::escape && action != base::action::menu) return;
                      shell.change([&](Settings& settings) { settings.keys.bind(action, key); });
                  }};
    if (const auto other = clash_of(shell, action)) {
        item.note = fmt::format("{} is also the key for: {}.", item.value, other->label);
        item.value += "  (clash)";
        item.warns = true;
    }
    return item;
}

MenuPage key_items(Shell& shell) {
    std::vector<Action> actions(shell.actions().begin(), shell.actions().end());
    std::stable_partition(actions.begin(), actions.end(),
                          [](const Action& each) { return is_among(each, base::action::play); });
    MenuPage page{"Keys"};
    for (const Action& action : actions) page.items.push_back(key_item(shell, action));
    page.items.push_back({.label = "Restore the default keys", .choose = [&shell] {
                              shell.change([](Settings& settings) { settings.keys = {}; });
                          }});
    return page;
}

MenuPage settings_items(Shell& shell) {
    using base::Quality;
    using base::Theme;
    return {"Settings",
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
             toggle(shell, "Mute", &Settings::muted),
             setting<Steering>(
                 shell, "Steering", &Settings::steering,
                 {{Steering::screen, "As on screen"}, {Steering::left_right, "Left and right"}},
                 "Each arrow points the way, or left and right turn you."),
             {.label = "Keys",
              .value = "Change…",
              .choose = [&] { open_page(shell, [&] { return key_items(shell); }); }},
             percentage(shell, "Music", &Settings::music_volume, volume_range, 10),
             percentage(shell, "Mouse sensitivity", &Settings::mouse_sensitivity, sensitivity_range,
                        25),
             toggle(shell, "Full screen", &Settings::fullscreen),
             window_item(shell),
             setting<std::optional<Quality>>(
                 shell, "Quality", &Settings::quality,
                 {{std::nullopt, "Automatic"}, {Quality::fast, "Fast"}, {Quality::high, "High"}},
                 "High adds smooth edges and cast shadows, and wants a graphics card.")}};
}

}  // namespace

ui::Page settings_page(Shell& shell) {
    return [&] { return settings_items(shell); };
}

}  // namespace snake3d::shell
