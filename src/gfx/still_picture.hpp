// While the camera rests, the sky and scenery are only copied, which costs less than a clear. Over
// the first few frames they are drawn again, shifted by parts of a pixel, and averaged: edges
// come out smooth, and no one frame is slow.
#pragma once

#include <functional>
#include <optional>

#include "program.hpp"
#include "snake3d/scene/frame/frame.hpp"
#include "target.hpp"

namespace snake3d::gfx {

class StillPicture {
public:
    /// Draws the sky and scenery into a target, with that jitter.
    using Draw = std::function<void(Target&, glm::vec2)>;

    /// The picture with its depth, unless the frame's scenery looks different from the last one's.
    const Target* update(const scene::Frame& frame, const Draw& draw);

    bool is_finished() const;

private:
    scene::Frame seen_;  // Without what moves.
    int samples_ = 0;
    Target average_{true};
    std::optional<Target> sample_;
    std::optional<Program> blend_;
    VertexArray no_vertices_;
};

}  // namespace snake3d::gfx
