// The colours of all that is not scenery. Each land has its own.
#pragma once

#include <array>
#include <string_view>

#include "snake3d/base/look.hpp"
#include "snake3d/scene/frame/frame.hpp"

namespace snake3d::scene {

/// What the black and the white of a texture become.
struct Paint {
    Colour colour;
    Colour accent;
};

struct Land;

struct Palette {
    const Land* land = nullptr;  ///< Whose scenery goes with it.
    bool high_contrast = false;  ///< No skin may replace these colours.
    Colour shadow;
    Paint ground;
    Paint wall;
    Paint food;
    Paint bonus;
    std::array<Paint, 4> players;
    std::array<Colour, 5> toys;  ///< Portals, bricks and enemies.
    Colour danger;

    Colour panel;
    Colour ink;
    Colour soft_ink;
    Colour highlight;  ///< Text on it takes the panel's colour.
};

/// That of `land_of(land, theme)`, except that high contrast looks the same in every land.
const Palette& palette_of(std::string_view land, base::Theme theme);

inline const Palette& palette_of(base::Theme theme) {
    return palette_of({}, theme);
}

}  // namespace snake3d::scene
