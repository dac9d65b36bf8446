// The backdrop. It is fixed to the window, so it looks right however the camera turns.
#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "snake3d/scene/frame/colour.hpp"

namespace snake3d::scene {

struct Sky {
    Colour top = black;
    Colour middle = black;
    Colour bottom = black;
    Colour sun = rgb(0, 0);     ///< Or moon. Each of these three is left out if it is transparent.
    Colour clouds = rgb(0, 0);  ///< The banks along the bottom.
    Colour stars = rgb(0, 0);

    bool operator==(const Sky&) const = default;
};

struct SkyVertex {
    glm::vec2 at{0};  ///< From the middle, in half heights of the window, with y up.
    Colour colour;
};

/// The triangles that paint a sky, to be blended in order.
std::vector<SkyVertex> paint_sky(const Sky& sky, glm::ivec2 window);

}  // namespace snake3d::scene
