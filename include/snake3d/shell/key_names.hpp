// The keys to show in hints: those that will really do the thing.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "snake3d/shell/keyboard.hpp"
#include "snake3d/ui/hud.hpp"

namespace snake3d::shell {

struct KeyNames {
    /// Empty if other actions have taken its keys.
    ui::KeyCap of(const base::Action& action) const;

    /// A hint for one action can be clicked. One for several that have no keys is left blank.
    ui::Hint hint(const std::vector<base::Action>& actions, std::string text) const;

    Keyboard keyboard;
    std::span<const base::Action> game_actions;  ///< Of the game that is on.
    bool for_gamepad = false;
};

}  // namespace snake3d::shell
