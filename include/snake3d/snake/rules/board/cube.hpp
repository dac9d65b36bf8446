// The cube is a world, but its cells are numbered and traced face by face.
#pragma once

#include <array>

#include "snake3d/snake/rules/board/space.hpp"

namespace snake3d::snake {

/// The x, y and face of a cell on a cube of `edge` blocks a side whose least corner is the origin.
constexpr std::array<int, 3> cube_coordinates(Int3 cell, int edge) {
    const Int3 centre = cell * 2 - Int3{1, 1, 1} * (edge - 1);  // In half cells.
    int face = 0;
    while (dot(centre, faces[face].normal) < edge) ++face;
    return {(dot(centre, faces[face].right) + edge - 1) / 2,
            (dot(centre, faces[face].down) + edge - 1) / 2, face};
}

}  // namespace snake3d::snake
