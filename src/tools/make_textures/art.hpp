// The game's pictures, each painted by a formula.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "snake3d/scene/image.hpp"

namespace snake3d::art {

/// Every texture, under its name.
std::vector<std::pair<std::string, scene::Image>> textures();

scene::Image icon(int side);

}  // namespace snake3d::art
