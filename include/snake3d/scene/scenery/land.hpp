// A land: the sky, light, materials and props of a place. See docs/lands.md.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "snake3d/scene/frame/palette.hpp"
#include "snake3d/scene/scenery/geometry.hpp"
#include "snake3d/scene/scenery/sky.hpp"

namespace snake3d::scene {

struct Daylight {
    glm::vec3 toward_sun{0, 1, 0};
    Colour sun;      ///< Added where the sun shines.
    Colour sky;      ///< From above, in shadow too.
    Colour bounce;   ///< From below.
    float fill = 0;  ///< From the front, for a view that has the sun behind it.
};

/// What drifts round the trees: petals, snow or fireflies.
struct Motes {
    Colour colour;
    float fall = 0;  ///< Cells a second. At 0 they hover.
};

struct Land {
    std::string name;

    std::string tune;
    Palette palette;
    Sky sky;
    Daylight light;

    Material ground;  ///< Where the game is played.
    Material turf;    ///< Round it.
    Material soil;
    Material rock;
    Material water;
    Material rim;   ///< Walls round the edge of a board.
    Material wall;  ///< Other walls.
    bool walls_are_water = false;

    /// Any of these may be empty.
    std::vector<Prop> obstacles;  ///< For a wall of one cell.
    std::vector<Prop> landmarks;
    std::vector<Prop> large_props;
    std::vector<Prop> small_props;
    std::vector<Prop> floating_props;
    std::vector<Prop> clouds;
    Motes motes;
};

/// The lands that a level or the player may choose.
std::span<const Land> lands();

/// The land of that name. For any other name it is meadow, or night under that theme.
const Land& land_of(std::string_view name, base::Theme theme);

}  // namespace snake3d::scene
