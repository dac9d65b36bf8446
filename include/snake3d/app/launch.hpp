// What the command line asks for. An option beats a saved setting, and is never saved.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "snake3d/store/settings.hpp"

namespace snake3d::app {

struct Launch {
    std::optional<core::GameKind> kind;
    std::optional<snake::Mode> mode;
    std::optional<std::string> level;
    std::optional<core::Size> size;
    std::optional<int> speed;
    std::optional<int> players;
    std::optional<int> rivals;
    std::optional<snake::Strength> strength;
    std::optional<core::Seed> seed;
    bool autopilot = false;

    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> trace;

    std::optional<core::Size> window;
    bool fullscreen = false;
    std::optional<int> fps;
    std::optional<core::Quality> quality;
    bool mute = false;
};

/// `choice` for one player with no rivals.
store::GameChoice alone(store::GameChoice choice);

/// `choice` with the options laid over it.
store::GameChoice with_options(store::GameChoice choice, const Launch& launch);

/// `settings` with the options laid over them.
store::Settings with_options(store::Settings settings, const Launch& launch);

/// What to save when the player, `offered` one choice, makes another: their own changes laid over
/// the `saved` choice, so that an option that they only left alone is not saved with them.
store::GameChoice without_options(const store::GameChoice& chosen, const store::GameChoice& offered,
                                  store::GameChoice saved);

/// The seed asked for, or else a new one.
core::Seed seed_for(const Launch& launch);

}  // namespace snake3d::app
