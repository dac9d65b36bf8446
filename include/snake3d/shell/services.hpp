// The parts of the shell that a game is given. Its pages get only those that they use.
#pragma once

#include "snake3d/shell/game_module.hpp"
#include "snake3d/shell/key_names.hpp"
#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/shell/preferences.hpp"
#include "snake3d/shell/trace.hpp"

namespace snake3d::shell {

/// The keyboard and the gamepads as they now are.
struct Controls {
    Keyboard keyboard() const { return {bindings, actions, layout}; }
    KeyNames key_names() const { return {keyboard(), games.current->info.actions, gamepad_in_use}; }

    const Bindings& bindings;
    const Games& games;
    /// Games' own come first, so that a game can take a key that flies the camera.
    std::vector<base::Action> actions;
    LocalKeyName layout;
    bool gamepad_in_use = false;
    glm::vec2 look_stick{0};
};

struct Services {
    Services(Launch asked, save::Store& files, std::ostream& log)
        : launch(std::move(asked)), store(files), feedback{log} {}

    /// Closes every screen, and opens one of `game`'s.
    void show(GameModule& game, std::shared_ptr<Screen> screen) {
        games.current = &game;
        screens.reset(std::move(screen));
    }
    /// Makes it the game that the next launch opens on, unless it is the one being played.
    void remember(const GameModule& game) {
        if (&game == games.current) return;
        settings.change([&](Settings& changed) { changed.last_game = game.info.name; });
    }

    const Launch launch;
    save::Store& store;
    Feedback feedback;
    Trace trace{launch.trace};
    Preferences settings{store};
    Display display{*settings};
    Games games;
    Controls controls{settings->keys, games};
    ScreenStack screens{[this] { games.current->start(); }};
    const Menus menus{screens, feedback, display};
};

}  // namespace snake3d::shell
