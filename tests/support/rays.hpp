// Looks at scenery as a player does: along a line of sight, and in grey.
#pragma once

#include <glm/geometric.hpp>
#include <optional>
#include <span>

#include "snake3d/scene/scenery/scenery.hpp"

namespace snake3d::test {

struct Hit {
    glm::vec3 at{0};
    float grey = 0;
};

/// Where a ray meets the front of a triangle (Möller and Trumbore).
inline std::optional<Hit> cast(const scene::Scenery::Vertex& a, const scene::Scenery::Vertex& b,
                               const scene::Scenery::Vertex& c, glm::vec3 from, glm::vec3 way) {
    const glm::vec3 across = glm::cross(way, c.at - a.at);
    const float area = glm::dot(b.at - a.at, across);
    if (area <= 1e-9F) return std::nullopt;
    const float u = glm::dot(from - a.at, across) / area;
    constexpr float slack = 1e-4F;  // Or a ray could slip between two triangles.
    if (u < -slack || u > 1 + slack) return std::nullopt;
    const glm::vec3 along = glm::cross(from - a.at, b.at - a.at);
    const float v = glm::dot(way, along) / area;
    const float distance = glm::dot(c.at - a.at, along) / area;
    if (v < -slack || u + v > 1 + slack || distance < 0) return std::nullopt;
    return Hit{from + way * distance,
               (1 - u - v) * grey_of(a.colour) + u * grey_of(b.colour) + v * grey_of(c.colour)};
}

/// The first thing that an eye at `from` sees, when it looks toward `to`.
inline std::optional<Hit> cast(const scene::Scenery& scenery, glm::vec3 from, glm::vec3 to,
                               scene::Detail detail = scene::Detail::fine) {
    const glm::vec3 way = glm::normalize(to - from);
    std::optional<Hit> nearest;
    for (const scene::Scenery::Chunk& chunk : scenery.chunks) {
        const float miss = glm::length(glm::cross((chunk.low + chunk.high) / 2.0F - from, way));
        if (chunk.detail != detail || miss > glm::distance(chunk.low, chunk.high) / 2) continue;
        for (int i = 0; i < 2 * chunk.quad_count; ++i) {
            const auto quad = std::span(scenery.vertices).subspan(4 * (chunk.first_quad + i / 2));
            const auto hit = cast(quad[0], quad[1 + i % 2], quad[2 + i % 2], from, way);
            if (hit && (!nearest || glm::dot(hit->at - nearest->at, way) < 0)) nearest = hit;
        }
    }
    return nearest;
}

}  // namespace snake3d::test
