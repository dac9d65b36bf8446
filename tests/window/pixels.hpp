// Questions about a picture, loose enough to outlast a change of shade or texture.
#pragma once

#include "snake3d/base/game.hpp"
#include "snake3d/scene/frame/image.hpp"

namespace snake3d::test {

enum class Hue : std::uint8_t { other, red, gold, green, teal, blue };

/// The share of the picture that has that hue.
double share_of(const scene::Image& picture, Hue hue);

/// Where that hue lies on average, from 0 at the left edge to 1 at the right.
double middle_of(const scene::Image& picture, Hue hue);

/// The share of the pixels that plainly differ.
double difference(const scene::Image& a, const scene::Image& b);

/// Whether that hue is seen where the classic camera puts a cell of a flat board.
bool shows(const scene::Image& picture, Hue hue, base::Size board, base::Point cell);

}  // namespace snake3d::test
