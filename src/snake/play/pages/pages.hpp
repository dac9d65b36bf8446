// Snake's own screens and pages of the menu.
#pragma once

#include <functional>

#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/play/snake_game.hpp"

namespace snake3d::snake {

void open_custom_page(SnakeGame& game, Message title);
void open_versus_page(SnakeGame& game);
void open_kept_rounds(SnakeGame& game);

/// The built-in levels of a collection, then the player's own. `pick` is given a name or a file.
void open_level_picker(SnakeGame& game, Collection collection, const std::string& current,
                       const std::function<void(const std::string&)>& pick,
                       const std::vector<ui::MenuItem>& rows = {});

/// The picker of worlds, with a way on to the mazes. A pick starts a round.
void open_worlds(SnakeGame& game);

/// Opens on level `number`.
void open_journey_map(SnakeGame& game, int number);
void open_ending(SnakeGame& game);

/// Steps round the skins that the player has earned.
ui::MenuItem skin_item(SnakeGame& game);

/// Reads a replay that takes too long for one frame, showing how far it has got, then plays it.
void open_long_replay(SnakeGame& game, const std::filesystem::path& file);

}  // namespace snake3d::snake
