#include "meshes.hpp"

#include <array>
#include <cmath>
#include <glm/gtc/constants.hpp>

namespace snake3d::gfx {
namespace {

using glm::vec3;

/// A closed line of vertices, anticlockwise from above. Every mesh is a stack of these.
using Loop = std::vector<Vertex>;

constexpr vec3 up{0, 1, 0};
constexpr std::array<vec3, 4> corners{{{1, 0, 1}, {1, 0, -1}, {-1, 0, -1}, {-1, 0, 1}}};
constexpr float shade_at_ground = 0.72F;

void add_triangle(Geometry& shape, int a, int b, int c) {
    for (const int i : {a, b, c}) shape.indices.push_back(static_cast<std::uint16_t>(i));
}

/// Joins each loop to the next, which may have as many vertices or twice as many.
Geometry loft(const std::vector<Loop>& loops) {
    Geometry shape;
    int above = 0;
    for (const Loop& loop : loops) {
        const int first = static_cast<int>(shape.vertices.size());
        const int count = static_cast<int>(loop.size());
        for (int i = 0; above > 0 && i < count; ++i) {
            const int next = (i + 1) % count;
            const int upper = first - above + i * above / count;
            const int upper_next = first - above + next * above / count;
            add_triangle(shape, upper, first + i, first + next);
            if (upper_next != upper) add_triangle(shape, upper, first + next, upper_next);
        }
        shape.vertices.insert(shape.vertices.end(), loop.begin(), loop.end());
        above = count;
    }
    return shape;
}

/// A loft whose first loop is filled in.
Geometry capped(const std::vector<Loop>& loops) {
    Geometry shape = loft(loops);
    for (int i = 2; i < std::ssize(loops.front()); ++i) add_triangle(shape, 0, i - 1, i);
    return shape;
}

/// Its last loop is filled in too: undersides show past the edges of the cube.
Geometry closed(const std::vector<Loop>& loops) {
    Geometry shape = capped(loops);
    const int first = static_cast<int>(shape.vertices.size() - loops.back().size());
    for (int i = first + 2; i < std::ssize(shape.vertices); ++i)
        add_triangle(shape, first, i, i - 1);
    return shape;
}

/// `lean` tips the normals outward, which makes a plain box look rounded.
Loop square(float height, float inset, float lean, float shade) {
    Loop loop;
    for (const vec3 corner : corners) {
        loop.push_back({corner / 2.0F + up * height, -corner * inset,
                        glm::normalize(glm::mix(up, corner, lean)), shade});
    }
    return loop;
}

/// A square with its corners cut off.
Loop octagon(float height, float drop, float shade) {
    Loop loop;
    for (const vec3 corner : corners) {
        const vec3 along_x{corner.x, 0, 0};
        const vec3 along_z{0, 0, corner.z};
        const bool z_first = corner.x == corner.z;
        for (const vec3 side : {z_first ? along_z : along_x, z_first ? along_x : along_z}) {
            loop.push_back({corner / 2.0F + up * height, side - corner - up * drop, side, shade});
        }
    }
    return loop;
}

template <class VertexToward>
Loop circle(int count, VertexToward vertex_toward) {
    Loop loop;
    for (int i = 0; i < count; ++i) {
        const float angle = glm::two_pi<float>() * i / count;
        loop.push_back(vertex_toward(vec3{std::sin(angle), 0, std::cos(angle)}));
    }
    return loop;
}

Geometry ball() {
    constexpr int rows = 7;
    std::vector<Loop> loops;
    for (int row = 0; row < rows; ++row) {
        const float angle = glm::pi<float>() * (row + 0.5F) / rows;
        loops.push_back(circle(12, [&](vec3 outward) {
            const vec3 normal = outward * std::sin(angle) + up * std::cos(angle);
            return Vertex{(normal + up) / 2.0F, vec3{0}, normal};
        }));
    }
    return capped(loops);
}

Loop round_edge(float inset, float shade) {
    return circle(24, [=](vec3 outward) {
        return Vertex{outward / 2.0F, -outward * inset, up, shade};
    });
}

/// Where a patch has faded to nothing.
Loop faded_edge() {
    Loop loop = octagon(0, 0, 0);
    for (Vertex& vertex : loop) vertex.inset = vertex.inset * 0.75F + vertex.normal * 0.5F;
    return loop;
}

}  // namespace

Geometry geometry_of(scene::Mesh mesh) {
    using scene::Mesh;
    switch (mesh) {
        case Mesh::ball: return ball();
        case Mesh::block:
            return closed({square(1, 1, 0, 1), octagon(1, 1, 1), octagon(0, 0, shade_at_ground)});
        case Mesh::box: return closed({square(1, 1, 0.2F, 1), square(0, 0, 1, shade_at_ground)});
        case Mesh::disc: return capped({round_edge(0, 1)});
        case Mesh::tile: return capped({square(0, 0, 0, 1)});
        case Mesh::patch: return capped({square(0, 0.5F, 0, 1), faded_edge()});
        case Mesh::halo: return loft({square(0, 0.5F, 0, 1), faded_edge()});
        case Mesh::ring:
            return loft(
                {round_edge(1, 0), round_edge(0.7F, 1), round_edge(0.3F, 1), round_edge(0, 0)});
    }
    return {};
}

}  // namespace snake3d::gfx
