// Breakout, as the shell plays it.
#pragma once

#include <memory>

#include "snake3d/shell/shell.hpp"

namespace snake3d::breakout {

std::unique_ptr<shell::Game> make_game(shell::Shell& shell);

}  // namespace snake3d::breakout
