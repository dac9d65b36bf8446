// What the player has chosen, and settings.json.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "snake3d/base/action.hpp"
#include "snake3d/base/game.hpp"
#include "snake3d/base/look.hpp"
#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::save {

enum class Steering : std::uint8_t { screen, left_right };

struct Range {
    int min;
    int max;
};
inline constexpr Range volume_range{0, 100};
inline constexpr Range sensitivity_range{25, 400};
inline constexpr Range text_size_range{100, 150};
inline constexpr Range window_range{1, 16384};

/// The last game chosen. As read from a file, it passes snake::validate, its level aside.
struct GameChoice {
    base::GameKind kind = base::GameKind::snake;
    snake::Mode mode = snake::Mode::classic;
    std::optional<base::Size> size;  ///< Without one, the mode's usual size.
    std::string level;               ///< For a maze: a built-in name or a file.
    std::optional<int> speed;
    int players = 1;
    int rivals = 0;
    snake::Strength strength = snake::Strength::easy;

    bool operator==(const GameChoice&) const = default;
};

struct Settings {
    GameChoice game;
    std::optional<base::Size> window;  ///< Without one, the default for the display.
    bool fullscreen = false;
    std::optional<base::Quality> quality;  ///< Without one, chosen to suit the renderer.
    int volume = 70;
    bool muted = false;
    int mouse_sensitivity = 100;  ///< Percent.
    Steering steering = Steering::screen;
    base::Theme theme = base::Theme::meadow;
    int text_size = 100;  ///< Percent.
    bool reduced_motion = false;
    bool relaxed = false;
    base::Bindings keys;

    bool operator==(const Settings&) const = default;
};

struct SettingsRead {
    Settings settings;
    std::vector<std::string> complaints;  ///< One sentence for each value that was not used.
};

/// The defaults if there is no file. Throws DamagedFile, or std::runtime_error if the file cannot
/// be read or is from a newer version.
SettingsRead read_settings(const std::filesystem::path& file);

/// Writes what differs between `before` and `after` into the file as it now is, so that another
/// copy's changes stay. The caller holds the folder's lock. Throws as read_settings does.
void update_settings(const std::filesystem::path& file, const Settings& before,
                     const Settings& after);

}  // namespace snake3d::save
