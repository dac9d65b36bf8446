// Breakout, as the shell plays it.
#pragma once

#include <memory>

#include "snake3d/shell/services.hpp"

namespace snake3d::breakout {

shell::GameInfo about();
std::unique_ptr<shell::GameModule> make_game(shell::Services& services);

}  // namespace snake3d::breakout
