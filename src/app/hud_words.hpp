#pragma once

#include "snake3d/app/arcade.hpp"

namespace snake3d::app {

/// What to write over the game that is on: its own words, and those that all games share.
ui::Hud hud_of(const Arcade& arcade, const KeyNames& names);

}  // namespace snake3d::app
