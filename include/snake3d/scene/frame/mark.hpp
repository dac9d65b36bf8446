// The shapes and text that are drawn flat, over the scene.
#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <string>
#include <variant>

#include "snake3d/scene/frame/colour.hpp"
#include "snake3d/scene/frame/image.hpp"

namespace snake3d::scene {

/// In framebuffer pixels from the top left, like everything in the overlay.
struct Rect {
    glm::vec2 corner{0};
    glm::vec2 size{0};

    glm::vec2 centre() const { return corner + size / 2.0F; }
    glm::vec2 end() const { return corner + size; }
    Rect grown(float margin) const { return {corner - margin, size + 2 * margin}; }
    /// A part of it, given in shares of its size.
    Rect part(glm::vec2 from, glm::vec2 span) const { return {corner + from * size, span * size}; }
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

/// An image, stretched if `rect` is larger. The renderer keeps its copy while the image lives.
struct Picture {
    std::shared_ptr<const Image> image;  ///< Of four channels.
    Rect rect;
};

using Mark = std::variant<Panel, Arrowhead, Label, Picture>;

}  // namespace snake3d::scene
