// What the player has chosen, and how settings.json spells it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "snake3d/base/action.hpp"
#include "snake3d/base/json_fwd.hpp"
#include "snake3d/base/look.hpp"
#include "snake3d/shell/bindings.hpp"

namespace snake3d::shell {

enum class Steering : std::uint8_t { screen, left_right };

struct Range {
    int min;
    int max;
};

inline constexpr Range volume_range{0, 100};
inline constexpr Range sensitivity_range{25, 400};
inline constexpr Range text_size_range{100, 150};
inline constexpr Range window_range{1, 16384};

struct Settings {
    std::string last_game;             ///< Empty for the main one.
    std::string game_options = "{}";   ///< Compact JSON, which only the main game understands.
    std::optional<base::Size> window;  ///< Without one, the default for the display.
    bool maximised = false;
    bool fullscreen = false;
    std::optional<base::Quality> quality;  ///< Without one, chosen to suit the renderer.
    bool high_was_too_slow = false;        ///< The automatic choice is then fast.
    int volume = 70;
    int music_volume = 80;  ///< A share of the volume.
    bool muted = false;
    int mouse_sensitivity = 100;  ///< Percent.
    Steering steering = Steering::screen;
    base::Theme theme = base::Theme::meadow;
    int text_size = 100;  ///< Percent.
    bool reduced_motion = false;
    bool relaxed = false;
    bool rumble = true;
    Bindings keys;

    /// The one chosen, or else high until that has proved too slow.
    base::Quality quality_in_use() const {
        return quality.value_or(high_was_too_slow ? base::Quality::fast : base::Quality::high);
    }
    bool operator==(const Settings&) const = default;
};

/// Sets what `json` names. Returns a sentence for each value that could not be used.
std::vector<std::string> read_settings(const base::Json& json,
                                       std::span<const base::Action> actions, Settings& settings);

base::Json to_json(const Settings& settings, std::span<const base::Action> actions);

/// Tells the player that a value in settings.json is ignored.
std::string complaint(std::string_view name, std::string_view cause);

}  // namespace snake3d::shell
