// One copy of a mesh, placed and painted.
#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "snake3d/scene/colour.hpp"

namespace snake3d::scene {

/// Each stands on its origin, fills `size`, and faces -z. They are drawn in this order, small
/// things before the ground, so that the depth test spares the pixels that they cover.
enum class Mesh : std::uint8_t {
    ball,
    block,  ///< A box with bevelled edges.
    box,
    disc,
    tile,
    // The rest lie flat, unlit, and fade out across `bevel`.
    patch,
    halo,  ///< The soft border of a patch, for when the middle is hidden.
    ring,
};
inline constexpr int mesh_count = static_cast<int>(Mesh::ring) + 1;

constexpr bool is_decal(Mesh mesh) {
    return mesh >= Mesh::patch;
}

/// Textures are grey: black shows an instance's colour and white its accent, so themes can paint
/// them.
enum class Texture : std::uint8_t {
    plain,
    diamonds,
    bands,
    spots,
    chevrons,
    spine,
    facet,
    cracks,
    stone,
    wood,
    earth,
    grass,
    checker,
};
inline constexpr int texture_count = static_cast<int>(Texture::checker) + 1;

struct Instance {
    Mesh mesh = Mesh::block;
    Texture texture = Texture::plain;
    glm::vec3 at{0};
    glm::quat facing{1, 0, 0, 0};
    glm::vec3 size{1};
    float bevel = 0;
    float taper = 1;  ///< The width and height of the back end, over those of the front.
    float glow = 0;   ///< From 0, lit by the sun, to 1, shining by itself.
    Colour colour;
    Colour accent;

    bool operator==(const Instance&) const = default;
};

}  // namespace snake3d::scene
