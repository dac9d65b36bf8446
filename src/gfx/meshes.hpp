// The triangles of each scene::Mesh.
#pragma once

#include <cstdint>
#include <vector>

#include "snake3d/scene/frame/frame.hpp"

namespace snake3d::gfx {

/// The fields are explained in shaders/instance.vert.
struct Vertex {
    glm::vec3 corner{0};
    glm::vec3 inset{0};
    glm::vec3 normal{0, 1, 0};
    float shade = 1;
    glm::vec2 strand{-1, 0};
};

struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> indices;
};

Geometry geometry_of(scene::Mesh mesh);

}  // namespace snake3d::gfx
