// The settings in force: the saved ones, under what the command line asks for.
#pragma once

#include <random>

#include "snake3d/base/random.hpp"
#include "snake3d/save/store.hpp"
#include "snake3d/shell/settings.hpp"

namespace snake3d::shell {

/// What the command line asks of every game. It beats a saved setting, and is never saved.
struct Launch {
    std::string game;  ///< Empty for the one chosen last.
    std::optional<base::Size> window;
    bool fullscreen = false;
    bool muted = false;
    std::optional<base::Quality> quality;
    std::optional<base::Seed> seed;
    std::optional<std::filesystem::path> trace;
    std::optional<int> fps;

    /// The seed asked for, or else a new one.
    base::Seed next_seed() const { return seed ? *seed : std::random_device()(); }
};

class Preferences {
public:
    explicit Preferences(save::Store& store) : store_(store) {}

    /// Returns a sentence for each saved value that could not be used.
    std::vector<std::string> load(const Launch& launch, std::span<const base::Action> actions);
    /// Changes the settings in force and the saved ones alike.
    void change(const std::function<void(Settings&)>& edit);

    const Settings& operator*() const { return in_force_; }
    const Settings* operator->() const { return &in_force_; }

private:
    save::Store& store_;
    std::span<const base::Action> actions_;
    Settings saved_;
    Settings in_force_;
};

}  // namespace snake3d::shell
