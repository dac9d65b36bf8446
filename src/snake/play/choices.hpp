// How the saved choice of round, the command line and the menu give way to each other.
#pragma once

#include <functional>
#include <string>

#include "snake3d/base/json.hpp"
#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {

using Report = std::function<void(const std::string& problem)>;

/// From "game" in settings.json. A value that cannot be used falls back alone.
Setup read_saved_choice(const base::Json& game, const Report& report);

/// `saved` under the command line's options, with its level read. The saved opponents, the saved
/// board or both give way if they do not go with the options.
Setup opening_choice(const Setup& saved, const base::Json& options, const Report& report);

/// `setup` with no more snakes than its board and the game can take.
Setup fitted(Setup setup);

/// `saved`, changed as the player changed `offered` into `chosen`. So an option from the command
/// line that they only left alone is not saved.
Setup with_changes(const Setup& saved, const Setup& offered, const Setup& chosen);

}  // namespace snake3d::snake
