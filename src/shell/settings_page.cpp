
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using ui::MenuItem;
using ui::MenuPage;

template <class T>
MenuItem setting(Preferences& settings, const std::string& label, T Settings::*field,
                 std::vector<ui::Choice<T>> choices, const std::string& note = "") {
    MenuItem item =
        ui::choice(label, (*settings).*field, choices, [&settings, field](const T& value) {
            settings.change([&](Settings& changed) { changed.*field = value; });
        });
    item.note = note;
    return item;
}

MenuItem toggle(Preferences& settings, const std::string& label, bool Settings::*field,
                const std::string& note = "") {
    return setting<bool>(settings, label, field, {{false, tr("Off")}, {true, tr("On")}}, note);
}

/// Stops at its ends, so that one press too many cannot swing the volume from nothing to full.
MenuItem percentage(Preferences& settings, const std::string& label, int Settings::*field,
                    Range range, int step) {
    const int value = (*settings).*field;
    return {.label = label,
            .value = tr("{percent}%", {{"percent", value}}),
            .adjust = [=, &settings](int direction) {
                settings.change([&](Settings& changed) {
                    changed.*field = std::clamp(value + direction * step, range.min, range.max);
                });
            }};
}

MenuItem window_item(Preferences& settings) {
    std::vector<std::optional<base::Size>> sizes{{{640, 480}},  {{800, 600}},  {{1024, 768}},
                                                 {{1280, 720}}, {{1280, 960}}, {{1600, 900}},
                                                 {{1920, 1080}}};
    const std::optional<base::Size>& now = settings->window;
    if (std::ranges::count(sizes, now) == 0) sizes.push_back(now);
    std::vector<ui::Choice<std::optional<base::Size>>> choices;
    choices.reserve(sizes.size());
    for (const auto& size : sizes) {
        choices.push_back({size, size ? tr("{width} x {height}",
                                           {{"width", size->width}, {"height", size->height}})
                                      : tr("Default")});
    }
    return setting(settings, tr("Window"), &Settings::window, choices,
                   tr("Dragging its edge is remembered too."));
}

MenuItem wasd_item(Preferences& settings) {
    const std::string note = tr("The arrows still steer, and the camera moves to the TFGH keys.");
    return ui::choice<bool>(
        tr("WASD steers too"), settings->keys.wasd_steers(),
        {{false, tr("Off"), note}, {true, tr("On"), note}}, [&settings](bool on) {
            settings.change([&](Settings& changed) { changed.keys.set_wasd_steers(on); });
        });
}

/// Any change gives the automatic choice a fresh start.
MenuItem quality_item(Preferences& settings) {
    using Quality = std::optional<base::Quality>;
    const std::string note =
        tr("High adds smooth edges and cast shadows, and wants a graphics card.");
    return ui::choice<Quality>(tr("Quality"), settings->quality,
                               {{std::nullopt, tr("Automatic"), note},
                                {base::Quality::fast, tr("Fast"), note},
                                {base::Quality::high, tr("High"), note}},
                               [&settings](const Quality& quality) {
                                   settings.change([&](Settings& changed) {
                                       changed.quality = quality;
                                       changed.high_was_too_slow = false;
                                   });
                               });
}

MenuPage settings_items(const Menus& menus, Preferences& settings, const Controls& controls) {
    const auto keys_item = [&](const std::string& label, KeySlot slot) {
        return MenuItem{.label = label, .value = tr("Change…"), .choose = [&, slot] {
                            menus.open(keys_page(settings, controls, slot));
                        }};
    };
    using base::Theme;
    return {tr("Settings"),
            {setting<Theme>(settings, tr("Theme"), &Settings::theme,
                            {{Theme::meadow, tr("Meadow")},
                             {Theme::night, tr("Night")},
                             {Theme::contrast, tr("High contrast")}}),
             percentage(settings, tr("Text size"), &Settings::text_size, text_size_range, 25),
             toggle(settings, tr("Reduced motion"), &Settings::reduced_motion,
                    tr("No shake, blink, bob or particles.")),
             toggle(settings, tr("Relaxed"), &Settings::relaxed,
                    tr("A lone player waits at an obstacle until turned. Not ranked.")),
             percentage(settings, tr("Volume"), &Settings::volume, volume_range, 10),
             percentage(settings, tr("Music"), &Settings::music_volume, volume_range, 10),
             toggle(settings, tr("Mute"), &Settings::muted),
             setting<Steering>(settings, tr("Steering"), &Settings::steering,
                               {{Steering::screen, tr("As on screen")},
                                {Steering::left_right, tr("Left and right")}},
                               tr("Each arrow points the way, or left and right turn you.")),
             keys_item(tr("Keys"), KeySlot::first), keys_item(tr("Extra keys"), KeySlot::second),
             wasd_item(settings), toggle(settings, tr("Gamepad rumble"), &Settings::rumble),
             percentage(settings, tr("Mouse sensitivity"), &Settings::mouse_sensitivity,
                        sensitivity_range, 25),
             toggle(settings, tr("Full screen"), &Settings::fullscreen), window_item(settings),
             quality_item(settings)}};
}

}  // namespace

ui::Page settings_page(const Menus& menus, Preferences& settings, const Controls& controls) {
    return [&] { return settings_items(menus, settings, controls); };
}

}  // namespace snake3d::shell
