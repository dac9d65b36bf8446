// The pieces of a snake's body, which are strands and not boxes.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <vector>

#include "snake3d/scene/frame/frame.hpp"

namespace snake3d::test {

/// From the head back.
inline std::vector<scene::Instance> body_in(const scene::Frame& frame) {
    std::vector<scene::Instance> body = frame.instances;
    std::erase_if(body, [](const scene::Instance& piece) {
        return piece.mesh < scene::Mesh::fine_bead || piece.mesh > scene::Mesh::tube;
    });
    return body;
}

/// A point of a strand as the vertex shader places it. `across` runs from -0.5 to 0.5 each way.
inline glm::vec3 point_of(const scene::Instance& piece, float t, glm::vec2 across) {
    const float arch = 4 * t * (1 - t);
    const float girth = glm::mix(1.0F, piece.taper, t) + arch * piece.bend.swell;
    const glm::quat facing = glm::normalize(piece.facing * (1 - t) + piece.bend.end_facing * t);
    return glm::mix(piece.at, piece.bend.end, t) + arch * piece.bend.sag +
           facing * (glm::vec3{across, 0} * piece.size * girth);
}

}  // namespace snake3d::test
