// Draws small pictures of solid things on the processor, for where there is no renderer.
#pragma once

#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <span>

#include "snake3d/scene/frame/colour.hpp"
#include "snake3d/scene/frame/image.hpp"

namespace snake3d::scene {

struct Parallelogram {
    glm::vec3 corner{0};
    glm::vec3 across{0};
    glm::vec3 along{0};
    Colour colour;
    std::array<float, 4> light{1, 1, 1, 1};  ///< At the corner, across, along, and both.
};

/// The shapes as a camera with that facing sees them from afar, with smooth edges, as large as fits
/// on a clear ground. There must be at least one.
Image rasterise(std::span<const Parallelogram> shapes, const glm::quat& facing, glm::ivec2 size);

}  // namespace snake3d::scene
