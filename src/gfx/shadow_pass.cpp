#include "shadow_pass.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace snake3d::gfx {
namespace {

constexpr int shadow_side = 1024;
constexpr int shadow_unit = 1;
constexpr int samples = 4;  // The most that every OpenGL 3.3 driver must offer.

float shadow_texel(const scene::Frame& frame) {
    return 2 * frame.focus_radius / shadow_side;
}

glm::mat4 sun_camera(const scene::Frame& frame) {
    const glm::mat4 view =
        glm::lookAt(glm::vec3{0}, -frame.sun, frame.camera.facing * glm::vec3{1, 0, 0});
    // Moving by whole texels keeps shadow edges from crawling as the focus follows a snake.
    const float texel = shadow_texel(frame);
    const glm::vec3 centre =
        glm::round(glm::vec3{view * glm::vec4{frame.focus, 1}} / texel) * texel;
    const float r = frame.focus_radius;
    return glm::translate(glm::ortho(-r, r, -r, r, -2 * r, 2 * r), -centre) * view;
}

}  // namespace

ShadowPass::ShadowPass() {
    glActiveTexture(GL_TEXTURE0 + shadow_unit);
    glBindTexture(GL_TEXTURE_2D, shadow_map_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, shadow_side, shadow_side, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    const glm::vec4 unshadowed{1};
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, &unshadowed.x);
    glActiveTexture(GL_TEXTURE0);

    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.id(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

const Program& ShadowPass::begin(const scene::Frame& frame, const Batches& batches) {
    from_sun_ = cast_shadows(frame, batches);
    texel_ = shadow_texel(frame);
    glBindFramebuffer(GL_FRAMEBUFFER, target_.id());
    if (frame.size != size_) resize(frame.size);

    lit_.use();
    lend_map_to(lit_);
    lit_.set("eye", frame.camera.eye());
    return lit_;
}

void ShadowPass::lend_map_to(const Program& program) const {
    program.set("shadow_map", shadow_unit);
    program.set("sun_camera", from_sun_);
    program.set("shadow_texel", texel_);
}

void ShadowPass::end() const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

glm::mat4 ShadowPass::cast_shadows(const scene::Frame& frame, const Batches& batches) const {
    const glm::mat4 camera = sun_camera(frame);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_.id());
    glViewport(0, 0, shadow_side, shadow_side);
    glClear(GL_DEPTH_BUFFER_BIT);
    depth_.use();
    depth_.set("camera", camera);
    for (const Batches::Batch& batch : batches.solids()) {
        if (batch.mesh != scene::Mesh::tile) batches.draw(batch);
    }
    return camera;
}

void ShadowPass::resize(glm::ivec2 size) {
    size_ = size;
    const auto attach = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    };
    attach(colour_samples_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_samples_, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
}

}  // namespace snake3d::gfx
