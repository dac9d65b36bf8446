// The bindings as they work out on this player's keyboard, with its layout.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "snake3d/shell/bindings.hpp"
#include "snake3d/shell/input.hpp"

namespace snake3d::shell {

/// The letter printed on a key in the local layout, or nothing if it has none.
using LocalKeyName = std::function<std::string(base::Key)>;

struct Keyboard {
    /// Nothing for a Ctrl, Alt or Super chord that means nothing.
    std::optional<InputEvent> input_of(const base::KeyEvent& event) const;

    /// The places, which may be none for an action whose default key is spare.
    Keys keys_of(const base::Action& action) const;

    /// In the order of `actions`, without chords.
    std::vector<base::Action> meanings_of(base::Key key) const;

    /// What is printed on it.
    std::string name_of(base::Key key) const;

    const Bindings& bindings;
    std::span<const base::Action> actions;
    const LocalKeyName& layout;
};

}  // namespace snake3d::shell
