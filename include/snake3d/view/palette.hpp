// A theme is this table of colours and nothing else.
#pragma once

#include <array>

#include "snake3d/core/look.hpp"
#include "snake3d/scene/frame.hpp"

namespace snake3d::view {

/// What the black and the white of a texture become.
struct Paint {
    scene::Colour colour;
    scene::Colour accent;
};

struct Palette {
    scene::Colour backdrop;
    scene::Colour shadow;
    scene::Texture ground_texture;
    Paint ground;
    Paint earth;
    Paint rim;
    Paint wall;
    Paint food;
    Paint bonus;
    std::array<Paint, 4> snakes;
    std::array<scene::Colour, 5> toys;  ///< Portals, bricks and enemies.
    scene::Colour danger;

    scene::Colour panel;
    scene::Colour ink;
    scene::Colour soft_ink;
    scene::Colour highlight;  ///< Text on it takes the panel's colour.
};

const Palette& palette_of(core::Theme theme);

}  // namespace snake3d::view
