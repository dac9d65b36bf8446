// Where the six faces of the cube lie in space: x to the right, y up, z toward the player.
#pragma once

#include <array>

#include "snake3d/snake/rules/board.hpp"

namespace snake3d::snake {

using Axis = std::array<int, 3>;

struct Face {
    Axis right;  ///< The way in which a spot's x grows.
    Axis down;   ///< The way in which its y grows.
    Axis normal;
};

/// Top, front, right, back, left, bottom. A flat board lies like the top.
inline constexpr std::array<Face, 6> faces{{
    {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},
    {{0, 0, -1}, {0, -1, 0}, {1, 0, 0}},
    {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
    {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}},
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
}};

/// The direction in space of a heading on a face.
Axis direction_of(int face, Heading heading);

/// A cell's centre, in half cells from the centre of a cube with `edge` cells along an edge.
Axis centre_of(Spot spot, int edge);

struct CubeStep {
    Spot spot;
    Heading heading{};
};

/// One step forward, bending over an edge where there is one.
CubeStep step_on_cube(Spot from, Heading heading, int edge);

}  // namespace snake3d::snake
