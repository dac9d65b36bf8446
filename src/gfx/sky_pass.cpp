#include "sky_pass.hpp"

#include <cstddef>

namespace snake3d::gfx {

using scene::SkyVertex;

SkyPass::SkyPass() {
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    point_attribute<SkyVertex>(0, 2, GL_FLOAT, offsetof(SkyVertex, at));
    point_attribute<SkyVertex>(1, 4, GL_UNSIGNED_BYTE, offsetof(SkyVertex, colour));
}

void SkyPass::draw(const scene::Frame& frame) {
    if (const std::tuple look{frame.sky, frame.size}; uploaded_ != look) {
        uploaded_ = look;
        const std::vector<SkyVertex> triangles = paint_sky(frame.sky, frame.size);
        vertex_count_ = static_cast<GLsizei>(triangles.size());
        fill(GL_ARRAY_BUFFER, vertices_, triangles, GL_STATIC_DRAW);
    }
    program_.use();
    program_.set("aspect", static_cast<float>(frame.size.x) / frame.size.y);
    program_.set("brightness", frame.brightness);
    glBindVertexArray(layout_.id());
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, vertex_count_);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
}

const Target& SkyPass::picture(const scene::Frame& frame) {
    if (const std::tuple look{frame.sky, frame.size, frame.brightness}; pictured_ != look) {
        pictured_ = look;
        picture_.bind(frame.size);
        draw(frame);
    }
    return picture_;
}

}  // namespace snake3d::gfx
