// A frame in, OpenGL calls out. Nothing here knows a game.
#pragma once

#include <memory>

#include "snake3d/base/look.hpp"
#include "snake3d/scene/frame/frame.hpp"
#include "snake3d/scene/frame/image.hpp"

namespace snake3d::gfx {

using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char* name);

/// Needs a current OpenGL 3.3 context for as long as it lives.
class Renderer {
public:
    explicit Renderer(GlLoader loader);
    ~Renderer();

    /// Whether the processor does the drawing, for want of a graphics card.
    bool is_software() const { return is_software_; }

    void draw(const scene::Frame& frame, base::Quality quality);

    /// Whether drawing the same frame again would make its edges smoother.
    bool is_refining() const;

private:
    struct Passes;  // Keeps OpenGL's header out of this one.

    std::unique_ptr<Passes> passes_;
    bool is_software_ = false;
};

/// What has been drawn since the last buffer swap.
scene::Image read_pixels(glm::ivec2 size);

}  // namespace snake3d::gfx
