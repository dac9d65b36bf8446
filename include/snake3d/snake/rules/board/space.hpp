// Whole-number places and directions in the scene's axes: x right, y up, z toward the player.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "snake3d/snake/rules/board/heading.hpp"

namespace snake3d::snake {

struct Int3 {
    int x = 0;
    int y = 0;
    int z = 0;

    constexpr int operator[](int axis) const { return std::array{x, y, z}[axis]; }
    constexpr Int3 operator+(Int3 b) const { return {x + b.x, y + b.y, z + b.z}; }
    constexpr Int3 operator-(Int3 b) const { return {x - b.x, y - b.y, z - b.z}; }
    constexpr Int3 operator-() const { return {-x, -y, -z}; }
    constexpr Int3 operator*(int times) const { return {x * times, y * times, z * times}; }
    bool operator==(const Int3&) const = default;
};

constexpr int dot(Int3 a, Int3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Int3 cross(Int3 a, Int3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// One of the six ways in which a piece of ground can face.
struct Face {
    Int3 right;  ///< The way of Heading::right on it.
    Int3 down;   ///< The way of Heading::down.
    Int3 normal;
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
constexpr Int3 direction_of(int face, Heading heading) {
    return faces[face].right * offset(heading).x + faces[face].down * offset(heading).y;
}

constexpr std::uint8_t face_toward(Int3 normal) {
    return static_cast<std::uint8_t>(std::ranges::find(faces, normal, &Face::normal) -
                                     faces.begin());
}

/// `direction` must lie along the face.
constexpr Heading heading_toward(int face, Int3 direction) {
    const int across = dot(direction, faces[face].right);
    if (across != 0) return across > 0 ? Heading::right : Heading::left;
    return dot(direction, faces[face].down) > 0 ? Heading::down : Heading::up;
}

/// A place as a level's picture gives it: column, row and layer. Flat boards have only layer 0.
struct Spot {
    int x = 0;
    int y = 0;
    int layer = 0;

    /// As seen from above.
    constexpr operator base::Point() const { return {x, y}; }
    bool operator==(const Spot&) const = default;
};

constexpr Int3 to_place(Spot spot) {
    return {spot.x, spot.layer, spot.y};
}

constexpr Spot to_spot(Int3 place) {
    return {place.x, place.z, place.y};
}

}  // namespace snake3d::snake
