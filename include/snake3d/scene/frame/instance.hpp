// One copy of a mesh, placed and painted.
#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "snake3d/scene/frame/colour.hpp"

namespace snake3d::scene {

/// Each stands on its origin, fills `size`, and faces -z. They are drawn in this order, small
/// things before the ground, so that the depth test spares the pixels that they cover.
enum class Mesh : std::uint8_t {
    dome,
    ball,
    cone,
    drum,
    torus,  ///< Lies flat; `bevel` is the radius of its tube.
    star,   ///< Lies flat.
    jewel,
    pillow,  ///< Half way between a box and a ball.
    soft_cube,
    // Strands follow their instance's `bend`, and are centred on it. They have no ends.
    fine_bead,
    bead,
    coarse_bead,
    straight_tube,  ///< Has no sag or swell.
    tube,
    block,  ///< A box with bevelled edges.
    box,
    disc,
    tile,
    // The rest are unlit and translucent. These lie flat, and fade out across `bevel`.
    patch,
    ribbon,  ///< A flat strand.
    ring,
    aura,  ///< A box, which does not fade.
};
inline constexpr int mesh_count = static_cast<int>(Mesh::aura) + 1;

constexpr bool is_decal(Mesh mesh) {
    return mesh >= Mesh::patch;
}

/// Textures are grey: black shows an instance's colour and white its accent, so themes can paint
/// them. A skin has a second channel, which darkens it.
enum class Texture : std::uint8_t {
    plain,
    // For strands. One repeat is two beads long.
    diamond_skin,
    band_skin,
    spot_skin,
    chevron_skin,
    stripe_skin,
    tiger_skin,
    heart_skin,
    scale_skin,
    star_skin,
    wave_skin,
    check_skin,
    // For rigid meshes.
    diamonds,
    bands,
    spots,
    chevrons,
    spine,
    facet,
    eye,  ///< These four go on a ball, which looks upward.
    wide_eye,
    dazed_eye,
    happy_eye,
    peel,
    bricks,
    cracks,
    stone,
};
inline constexpr int texture_count = static_cast<int>(Texture::stone) + 1;

/// The course of a strand: a parabola from its instance's `at` to `end`.
struct Bend {
    glm::vec3 end{0};
    glm::quat end_facing{1, 0, 0, 0};
    glm::vec3 sag{0};      ///< From the middle of the chord to the middle of the strand.
    float swell = 0;       ///< Extra girth at the middle, as a share of the front's.
    glm::vec2 repeats{0};  ///< How far along the texture the front and the back are.

    bool operator==(const Bend&) const = default;
};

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
    Bend bend;

    bool operator==(const Instance&) const = default;
};

}  // namespace snake3d::scene
