// A theme is this table of colours and nothing else.
#pragma once

#include <array>

#include "snake3d/base/look.hpp"
#include "snake3d/scene/frame.hpp"

namespace snake3d::scene {

/// What the black and the white of a texture become.
struct Paint {
    Colour colour;
    Colour accent;
};

struct Palette {
    Colour backdrop;
    Colour shadow;
    Texture ground_texture;
    Paint ground;
    Paint earth;
    Paint rim;
    Paint wall;
    Paint food;
    Paint bonus;
    std::array<Paint, 4> players;
    std::array<Colour, 5> toys;  ///< Portals, bricks and enemies.
    Colour danger;

    Colour panel;
    Colour ink;
    Colour soft_ink;
    Colour highlight;            ///< Text on it takes the panel's colour.
    bool high_contrast = false;  ///< No skin may replace these colours.
};

const Palette& palette_of(base::Theme theme);

}  // namespace snake3d::scene
