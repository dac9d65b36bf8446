// Draws a frame's panels, text and pictures over the scene.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "glyph_atlas.hpp"
#include "program.hpp"
#include "snake3d/scene/frame/frame.hpp"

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

    /// Vertices that are drawn alike, from `first` to the next run's.
    struct Run {
        GLint first = 0;
        const Program* program = nullptr;
        GLuint picture = 0;  ///< Its texture, if it is not the atlas.
    };

    void build(const scene::Frame& frame);
    void add(const scene::Panel& panel);
    void add(const scene::Arrowhead& arrowhead);
    void add(const scene::Label& label);
    void add(const scene::Picture& picture);
    void start_run(const Program& program, GLuint picture = 0);
    void add_convex(std::span<const glm::vec2> outline, scene::Colour colour,
                    bool is_opaque = false);
    void add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    void add_rect(scene::Rect rect, glm::vec2 texel, glm::vec2 texels, scene::Colour colour);

    Program program_{"overlay.vert", "overlay.frag", "OVERLAY"};
    Program picture_program_{"overlay.vert", "picture.frag", "OVERLAY"};
    Program opaque_program_{"overlay.vert", "plain.frag", "OVERLAY"};
    GlyphAtlas atlas_;
    std::map<std::weak_ptr<const scene::Image>, TextureObject, std::owner_less<>> textures_;
    VertexArray layout_;
    Buffer buffer_;
    std::vector<Vertex> vertices_;
    std::vector<Run> runs_;
};

}  // namespace snake3d::gfx
