// What the keys are called on this player's keyboard.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "snake3d/shell/settings.hpp"
#include "snake3d/ui/hud.hpp"

namespace snake3d::shell {

/// The letter printed on a key in the local layout, or nothing if it has none.
using LocalKeyName = std::function<std::string(base::Key)>;

struct KeyNames {
    const Bindings& keys;
    const LocalKeyName& local;
    bool for_gamepad = false;

    KeyNames on_keyboard() const { return {keys, local}; }

    std::string of(const base::Action& action) const;

    /// A hint for one action can be clicked.
    ui::Hint hint(const std::vector<base::Action>& actions, std::string text) const;
};

}  // namespace snake3d::shell
