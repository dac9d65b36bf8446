// What high quality adds: a shadow map, light per pixel and multisampling.
#pragma once

#include "batches.hpp"
#include "handle.hpp"
#include "program.hpp"

namespace snake3d::gfx {

class ShadowPass {
public:
    ShadowPass();

    /// Draws the shadow map and binds the multisampled target. Returns the program for solids.
    const Program& begin(const scene::Frame& frame, const Batches& batches);

    /// The program must be in use.
    void lend_map_to(const Program& program) const;

    /// Copies the finished scene to the window.
    void end() const;

private:
    glm::mat4 cast_shadows(const scene::Frame& frame, const Batches& batches) const;
    void resize(glm::ivec2 size);

    Program depth_{"instance.vert", "depth.frag", "DEPTH"};
    Program lit_{"instance.vert", "high.frag", "HIGH"};
    TextureObject shadow_map_;
    Framebuffer shadow_target_;
    Renderbuffer colour_samples_;
    Renderbuffer depth_samples_;
    Framebuffer target_;
    glm::ivec2 size_{0};
    glm::mat4 from_sun_{1};
    float texel_ = 0;
};

}  // namespace snake3d::gfx
