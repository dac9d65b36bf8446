// Snake's own parts of the menu.
#pragma once

#include <memory>

#include "snake3d/snake/play/snake_game.hpp"

namespace snake3d::snake {

/// A row for each option that means something to `draft`.
void add_option_rows(shell::Shell& shell, const std::shared_ptr<Choice>& draft, ui::MenuPage& page);

ui::Page kept_rounds_page(SnakeGame& game);

}  // namespace snake3d::snake
