// Small pictures of levels, for menus.
#pragma once

#include "snake3d/scene/frame/image.hpp"
#include "snake3d/scene/frame/palette.hpp"
#include "snake3d/snake/rules/board/level.hpp"

namespace snake3d::snake {

/// A three-quarter view of a flat level or a world, on a clear ground, for a scene::Picture.
/// It is drawn in the palette's land. It takes milliseconds, so keep it from frame to frame.
scene::Image thumbnail(const Level& level, const scene::Palette& palette, glm::ivec2 pixels,
                       int snakes = 1);

}  // namespace snake3d::snake
