// How the saved choice of round, the command line, the menu and a level's headers give way.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "snake3d/snake/options/options.hpp"

namespace snake3d::snake {

using Report = std::function<void(const std::string& problem)>;

/// What the next round is to be.
class Choice {
public:
    /// A level's headers beat `own`, and `options` beat both. Reads the level, if there is one.
    /// Throws std::invalid_argument, or as `load_level` does, unless a round can start.
    explicit Choice(const Setup& own = {}, const OptionValues& options = {});

    /// With no more snakes than the board and the game can take.
    Setup setup() const;
    /// Likewise, with `seed`, or else the level's own, or else a new one.
    Setup seeded(std::optional<base::Seed> seed) const;
    /// Without the headers: what is worth saving.
    const Setup& own() const { return own_; }

    /// Throws, and changes nothing, if it names a level that cannot be read.
    void set(const Option& option, const std::string& value);

    /// Reads the level again if its file has changed, so that a builder can try each version.
    void refresh();

private:
    Setup own_;
    OptionValues pinned_;  // The options that beat the headers.
    std::filesystem::file_time_type read_at_;
};

/// From "game" in settings.json, with no level read. A value that cannot be used falls back alone.
Setup read_saved_setup(const OptionValues& game, const Report& report);

/// `saved` under the command line's options. The saved opponents, the saved board or both give way
/// if they do not go with the options.
Choice opening_choice(const Setup& saved, const OptionValues& options, const Report& report);

/// `saved`, changed as the player changed `offered` into `chosen`. So an option from the command
/// line that they only left alone is not saved.
Setup with_changes(const Setup& saved, const Setup& offered, const Setup& chosen);

/// Throws std::invalid_argument unless the options go together, whatever a level turns out to be.
void check_options(const Setup& setup);

}  // namespace snake3d::snake
