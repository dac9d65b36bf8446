#include "still_picture.hpp"

#include <array>
#include <tuple>

namespace snake3d::gfx {
namespace {

/// In sevenths of a pixel; no two share a row or a column. The first gives the depth.
constexpr std::array<glm::vec2, 7> jitters{
    {{0, 0}, {2, 3}, {-2, -3}, {3, -2}, {-3, 2}, {1, -1}, {-1, 1}}};

template <class Frame>
auto look_of(Frame& frame) {
    return std::tie(frame.size, frame.camera, frame.sky, frame.brightness, frame.scenery,
                    frame.cutaway);
}

}  // namespace

bool StillPicture::is_finished() const {
    return samples_ == std::ssize(jitters);
}

const Target* StillPicture::update(const scene::Frame& frame, const Draw& draw) {
    if (look_of(seen_) != look_of(frame)) {
        look_of(seen_) = look_of(frame);
        samples_ = 0;
        return nullptr;
    }
    if (is_finished()) {
        sample_.reset();
        return &average_;
    }
    const glm::vec2 jitter = jitters[samples_++] / 7.0F;
    if (samples_ == 1) {
        draw(average_, jitter);
        return &average_;
    }

    if (!sample_) sample_.emplace(true);
    if (!blend_) blend_.emplace("blend.vert", "blend.frag", "");
    draw(*sample_, jitter);
    average_.bind(frame.size);
    sample_->bind_as_texture();
    blend_->use();
    blend_->set("weight", 1.0F / samples_);
    blend_->set("row_order", Target::is_flipped() ? -1.0F : 1.0F);
    glBindVertexArray(no_vertices_.id());
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    return &average_;
}

}  // namespace snake3d::gfx
