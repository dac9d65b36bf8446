// Draws a frame's panels and text over the scene, in one call.
#pragma once

#include <span>
#include <vector>

#include "glyph_atlas.hpp"
#include "program.hpp"
#include "snake3d/scene/frame.hpp"

namespace snake3d::gfx {

class Overlay {
public:
    Overlay();

    void draw(const scene::Frame& frame);

private:
    struct Vertex {
        glm::vec2 position;
        glm::vec2 texel;
        scene::Colour colour;
    };

    void build(const scene::Frame& frame);
    void add(const scene::Panel& panel);
    void add(const scene::Arrowhead& arrowhead);
    void add(const scene::Label& label);
    void add_convex(std::span<const glm::vec2> outline, scene::Colour colour);
    void add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    void add_rect(scene::Rect rect, glm::vec2 texel, glm::vec2 texels, scene::Colour colour);

    Program program_{"overlay.vert", "overlay.frag", "OVERLAY"};
    GlyphAtlas atlas_;
    VertexArray layout_;
    Buffer buffer_;
    std::vector<Vertex> vertices_;
};

}  // namespace snake3d::gfx
