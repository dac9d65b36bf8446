#include "scenery_cache.hpp"

#include <tuple>

namespace snake3d::gfx {
namespace {

template <class Frame>
auto look_of(Frame& frame) {
    return std::tie(frame.size, frame.camera, frame.backdrop, frame.sun, frame.brightness,
                    frame.scenery);
}

GLint window_bits(GLenum attachment, GLenum size) {
    GLint bits = 0;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, attachment, size, &bits);
    return bits;
}

}  // namespace

bool SceneryCache::is_supported() {
    // Depth can only be copied between buffers of the same format.
    return GLAD_GL_MESA_framebuffer_flip_y != 0 &&
           window_bits(GL_DEPTH, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE) == 24 &&
           window_bits(GL_STENCIL, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) == 8;
}

SceneryCache::State SceneryCache::check(const scene::Frame& frame) {
    if (look_of(seen_) == look_of(frame)) return stored_ ? State::stored : State::settled;
    look_of(seen_) = look_of(frame);
    stored_ = false;
    return State::changed;
}

void SceneryCache::begin_storing() {
    stored_ = true;
    glBindFramebuffer(GL_FRAMEBUFFER, target_.id());
    if (size_ == seen_.size) return;

    size_ = seen_.size;
    glFramebufferParameteriMESA(GL_FRAMEBUFFER, GL_FRAMEBUFFER_FLIP_Y_MESA, GL_TRUE);
    // An unsized format lets Mesa keep the window's byte order: ten times quicker to copy.
    glBindTexture(GL_TEXTURE_2D, colour_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size_.x, size_.y, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                 nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.id(), 0);
    glBindRenderbuffer(GL_RENDERBUFFER, depth_.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, size_.x, size_.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              depth_.id());
}

void SceneryCache::restore() const {
    copy_to_window(target_, size_,
                   GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

}  // namespace snake3d::gfx
