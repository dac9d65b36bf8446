// Draws the sky. It changes seldom, so the fast look keeps a picture of it and only copies that.
#pragma once

#include <optional>
#include <tuple>

#include "program.hpp"
#include "snake3d/scene/frame/frame.hpp"
#include "target.hpp"

namespace snake3d::gfx {

class SkyPass {
public:
    SkyPass();

    /// Paints it into the bound framebuffer.
    void draw(const scene::Frame& frame);

    /// Afterwards, the framebuffer that is bound may be another.
    const Target& picture(const scene::Frame& frame);

private:
    Program program_{"sky.vert", "plain.frag", "SKY"};
    VertexArray layout_;
    Buffer vertices_;
    GLsizei vertex_count_ = 0;
    std::optional<std::tuple<scene::Sky, glm::ivec2>> uploaded_;
    std::optional<std::tuple<scene::Sky, glm::ivec2, float>> pictured_;
    Target picture_{false};
};

}  // namespace snake3d::gfx
