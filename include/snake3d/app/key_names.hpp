// What the keys are called on this player's keyboard.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>

#include "snake3d/base/action.hpp"
#include "snake3d/ui/hud.hpp"

namespace snake3d::app {

/// The letter printed on a key in the local layout, or nothing if it has none.
using LocalKeyName = std::function<std::string(base::Key)>;

struct KeyNames {
    const base::Bindings& keys;
    const LocalKeyName& local;
    bool for_gamepad = false;

    std::string of(base::Action action) const;

    /// A hint for one action can be clicked.
    ui::Hint hint(std::initializer_list<base::Action> actions, std::string text) const;
};

}  // namespace snake3d::app
