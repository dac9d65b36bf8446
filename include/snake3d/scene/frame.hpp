// One picture as plain records. The view writes it, the renderer draws it, and tests read it.
#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <variant>
#include <vector>

#include "snake3d/scene/camera.hpp"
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

/// Textures are grey: black shows a piece's colour and white its accent, so themes can paint them.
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

struct Piece {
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

    bool operator==(const Piece&) const = default;
};

/// In framebuffer pixels from the top left, like everything in the overlay.
struct Rect {
    glm::vec2 corner{0};
    glm::vec2 size{0};

    glm::vec2 centre() const { return corner + size / 2.0F; }
    glm::vec2 end() const { return corner + size; }
    Rect grown(float margin) const { return {corner - margin, size + 2 * margin}; }
    bool contains(glm::vec2 p) const {
        return p.x >= corner.x && p.y >= corner.y && p.x < end().x && p.y < end().y;
    }
};

struct Panel {
    Rect rect;
    Colour colour;
    float radius = 0;
};

struct Arrowhead {
    glm::vec2 at{0};
    glm::vec2 direction{1, 0};  ///< Of length 1.
    float size = 0;
    Colour colour;
};

struct Label {
    std::string text;
    glm::vec2 at{0};  ///< The left end, half way up a capital letter.
    int size = 0;     ///< Pixels to the em.
    Colour colour;
};

using Mark = std::variant<Panel, Arrowhead, Label>;

struct Frame {
    glm::ivec2 size{0};
    Camera camera;
    Colour backdrop;
    glm::vec3 sun{0, 1, 0};  ///< Toward the light.
    float brightness = 1;    ///< Dims the scene, but not the overlay, at no cost per pixel.
    glm::vec3 focus{0};      ///< Cast shadows are needed within `focus_radius` of here.
    float focus_radius = 1;
    std::vector<Piece> scenery;  ///< The pieces that never move, which the renderer may draw once.
    std::vector<Piece> pieces;
    std::vector<Mark> overlay;  ///< Back to front.
};

}  // namespace snake3d::scene
