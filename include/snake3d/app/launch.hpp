// What the command line asks for. An option beats a saved setting, and is never saved.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "snake3d/save/settings.hpp"

namespace snake3d::app {

struct Launch {
    std::optional<base::GameKind> kind;
    std::optional<snake::Mode> mode;
    std::optional<std::string> level;
    std::optional<base::Size> size;
    std::optional<int> speed;
    std::optional<int> players;
    std::optional<int> rivals;
    std::optional<snake::Strength> strength;
    std::optional<base::Seed> seed;
    bool autopilot = false;

    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> trace;

    std::optional<base::Size> window;
    bool fullscreen = false;
    std::optional<int> fps;
    std::optional<base::Quality> quality;
    bool mute = false;
};

/// `choice` for one player with no rivals.
save::GameChoice alone(save::GameChoice choice);

/// `choice` with the options laid over it.
save::GameChoice with_options(save::GameChoice choice, const Launch& launch);

/// `settings` with the options laid over them.
save::Settings with_options(save::Settings settings, const Launch& launch);

/// What to save when the player, `offered` one choice, makes another: their own changes laid over
/// the `saved` choice, so that an option that they only left alone is not saved with them.
save::GameChoice without_options(const save::GameChoice& chosen, const save::GameChoice& offered,
                                 save::GameChoice saved);

/// The seed asked for, or else a new one.
base::Seed seed_for(const Launch& launch);

}  // namespace snake3d::app
