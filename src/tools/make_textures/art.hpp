// The game's pictures, each painted by a formula.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "snake3d/scene/frame/image.hpp"

namespace snake3d::art {

/// The textures of rigid things, under their names.
std::vector<std::pair<std::string, scene::Image>> textures();

/// The patterns on snakes, under their names.
std::vector<std::pair<std::string, scene::Image>> skins();

scene::Image icon(int side);

}  // namespace snake3d::art
