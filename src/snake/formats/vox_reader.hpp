// A voxel model as a world.
#pragma once

#include <string_view>

#include "snake3d/snake/rules/board/level.hpp"

namespace snake3d::snake {

bool looks_like_vox(std::string_view bytes);

/// The visible scene, with a start chosen for it. Throws std::runtime_error, naming the cause.
Level read_vox(std::string_view bytes);

}  // namespace snake3d::snake
