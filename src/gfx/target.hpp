// A picture the size of the window, off the screen.
#pragma once

#include "handle.hpp"

namespace snake3d::gfx {

class Target {
public:
    /// Whether the window's depth can be filled from a target's: their formats must be the same.
    static bool can_copy_depth();

    /// Whether a target's first row is its top one, as the window's is. Copies are then quick.
    static bool is_flipped() { return GLAD_GL_MESA_framebuffer_flip_y != 0; }

    explicit Target(bool has_depth) : has_depth_(has_depth) {}

    /// What is drawn next goes here.
    void bind(glm::ivec2 size);
    void bind_as_texture() const { glBindTexture(GL_TEXTURE_2D, colour_.id()); }

    /// Fills the framebuffer that is bound for drawing.
    void copy() const;

private:
    bool has_depth_;
    glm::ivec2 size_{0};
    Framebuffer framebuffer_;
    TextureObject colour_;
    Renderbuffer depth_;
};

}  // namespace snake3d::gfx
