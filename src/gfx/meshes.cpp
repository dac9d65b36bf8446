#include "meshes.hpp"

#include <array>
#include <cmath>
#include <glm/gtc/constants.hpp>
#include <span>

#include "snake3d/scene/frame/transform.hpp"

namespace snake3d::gfx {
namespace {

using glm::vec3;

/// A closed line of vertices, anticlockwise from above. Every rigid mesh is a stack of these.
using Loop = std::vector<Vertex>;

constexpr vec3 up{0, 1, 0};
constexpr std::array<vec3, 4> corners{{{1, 0, 1}, {1, 0, -1}, {-1, 0, -1}, {-1, 0, 1}}};
constexpr float shade_at_ground = 0.72F;

void add_triangle(Geometry& shape, int a, int b, int c) {
    for (const int i : {a, b, c}) shape.indices.push_back(static_cast<std::uint16_t>(i));
}

/// Joins each loop to the next, which has as many vertices or a multiple.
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

/// A point of an outline to be spun about the vertical, and how far its normal leans from upward.
struct Profile {
    float radius;
    float height;
    float lean_degrees;
    float shade = 1;
};

vec3 leaning(vec3 outward, float degrees) {
    return outward * std::sin(glm::radians(degrees)) + up * std::cos(glm::radians(degrees));
}

std::vector<Loop> spun(int sides, const std::vector<Profile>& outline) {
    std::vector<Loop> loops;
    loops.reserve(outline.size());
    for (const Profile& point : outline) {
        loops.push_back(circle(sides, [&](vec3 outward) {
            return Vertex{outward * point.radius + up * point.height, vec3{0},
                          leaning(outward, point.lean_degrees), point.shade};
        }));
    }
    return loops;
}

Geometry ball() {
    constexpr int rows = 6;
    std::vector<Profile> outline{{0, 1, 0}};
    for (int row = 0; row < rows; ++row) {
        const float degrees = 27.0F * (row + 1);
        const vec3 normal = leaning({1, 0, 0}, degrees);
        outline.push_back({normal.x / 2, (normal.y + 1) / 2, degrees});
    }
    return closed(spun(12, outline));
}

Geometry torus() {
    std::vector<Loop> loops;
    for (int degrees = 0; degrees <= 360; degrees += 72) {
        loops.push_back(circle(14, [&](vec3 outward) {
            const vec3 normal = leaning(outward, degrees);
            return Vertex{outward / 2.0F, normal + up - outward, normal};
        }));
    }
    return loft(loops);
}

Geometry rounded_cube(float radius) {
    std::vector<Loop> loops;
    for (const float degrees : {0, 32, 62, 88, 98, 150}) {
        const int per_corner = degrees == 0 ? 1 : 4;
        Loop& loop = loops.emplace_back();
        for (int i = 0; i < 4 * per_corner; ++i) {
            const int quarter = i / per_corner;
            const vec3 outward = scene::clockwise(-quarter - i % per_corner / 3.0F) * vec3{0, 0, 1};
            const vec3 normal = leaning(outward, degrees);
            const vec3 core = (corners[quarter] + (degrees < 90 ? up : -up)) * (0.5F - radius);
            loop.push_back(
                {core + normal * radius + up / 2.0F, vec3{0}, normal, degrees > 100 ? 0.85F : 1});
        }
    }
    return closed(loops);
}

/// Gives each triangle a normal of its own.
Geometry faceted(const Geometry& smooth) {
    Geometry shape;
    for (std::size_t i = 0; i < smooth.indices.size(); i += 3) {
        const auto at = [&](int k) { return smooth.vertices[smooth.indices[i + k]].corner; };
        const vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
        if (glm::length(normal) < 1e-6F) continue;
        const float shade = 0.9F + 0.13F * (i / 6 % 3);  // Facets catch the light unevenly.
        for (int k = 0; k < 3; ++k) {
            shape.indices.push_back(static_cast<std::uint16_t>(shape.vertices.size()));
            shape.vertices.push_back({at(k), vec3{0}, glm::normalize(normal), shade});
        }
    }
    return shape;
}

Geometry star() {
    std::vector<Loop> loops = spun(10, {{0, 1, 0}, {0.5F, 0.5F, 0}, {0, 0, 0}});
    for (int i = 0; i < 10; i += 2) loops[1][i].corner *= vec3{0.5F, 1, 0.5F};
    return faceted(loft(loops));
}

/// A place along a strand: its girth there, and how far its normals lean toward the back.
struct Station {
    float along;
    float girth = 1;
    float lean = 0;
};

/// `left_half` is a cross-section from the belly up, which is mirrored. The belly is left open
/// unless the section starts in its middle.
Geometry strand(const std::vector<Vertex>& left_half, const std::vector<Station>& stations) {
    std::vector<Vertex> section = left_half;
    section.insert(section.end(), left_half.rbegin(), left_half.rend());
    for (Vertex& vertex : std::span(section).last(left_half.size())) {
        vertex.corner.x *= -1;
        vertex.normal.x *= -1;
        vertex.strand.x = 1 - vertex.strand.x;
    }

    Geometry shape;
    const int count = static_cast<int>(section.size());
    for (const Station& station : stations) {
        const int first = static_cast<int>(shape.vertices.size());
        for (Vertex vertex : section) {
            vertex.corner = vertex.corner * station.girth + vec3{0, 0, station.along - 0.5F};
            vertex.normal = glm::normalize(vertex.normal + vec3{0, 0, station.lean});
            vertex.strand.y = station.along;
            shape.vertices.push_back(vertex);
        }
        for (int i = first; first > 0 && i < first + count - 1; ++i) {
            add_triangle(shape, i - count, i, i + 1);
            add_triangle(shape, i - count, i + 1, i + 1 - count);
        }
    }
    return shape;
}

/// `round` is the place across a skin's texture.
Vertex on_section(float x, float y, float lean_degrees, float round, float shade = 1) {
    return {{x, y, 0}, vec3{0}, leaning({-1, 0, 0}, lean_degrees), shade, {round, 0}};
}

Geometry fine_bead() {
    return strand(
        {on_section(0, -0.5F, 180, 0.01F, 0.8F), on_section(-0.42F, -0.47F, 125, 0.01F, 0.85F),
         on_section(-0.5F, 0.08F, 85, 0.19F), on_section(-0.43F, 0.37F, 50, 0.285F),
         on_section(-0.24F, 0.5F, 12, 0.38F)},
        {{0, 0.85F, -0.8F},
         {0.1F, 0.96F, -0.3F},
         {0.35F},
         {0.65F},
         {0.9F, 0.96F, 0.3F},
         {1, 0.85F, 0.8F}});
}

Geometry bead() {
    return strand(
        {on_section(0, -0.5F, 180, 0.01F, 0.8F), on_section(-0.47F, -0.5F, 110, 0.01F, 0.8F),
         on_section(-0.5F, 0.2F, 70, 0.23F), on_section(-0.28F, 0.5F, 15, 0.36F)},
        {{0, 0.86F, -0.7F}, {0.24F}, {0.76F}, {1, 0.86F, 0.7F}});
}

Geometry four_sided(const std::vector<Station>& stations) {
    return strand(
        {on_section(-0.52F, -0.5F, 100, 0.01F, 0.75F), on_section(-0.38F, 0.46F, 25, 0.31F)},
        stations);
}

Geometry ribbon() {
    return strand({on_section(-0.5F, 0, 0, 0, 0), on_section(-0.28F, 0, 0, 0)}, {{0}, {0.5F}, {1}});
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
        case Mesh::dome:
            return capped(spun(12, {{0.2F, 0.96F, 20}, {0.4F, 0.62F, 53}, {0.5F, 0, 90}}));
        case Mesh::ball: return ball();
        case Mesh::cone: return closed(spun(8, {{0.02F, 1, 50}, {0.5F, 0, 65}}));
        case Mesh::drum:
            return closed(spun(12, {{0.44F, 1, 0}, {0.5F, 0.85F, 80}, {0.5F, 0, 90, 0.85F}}));
        case Mesh::torus: return torus();
        case Mesh::star: return star();
        case Mesh::jewel:
            return faceted(capped(spun(6, {{0.28F, 1, 0}, {0.5F, 0.7F, 0}, {0, 0, 0}})));
        case Mesh::pillow: return rounded_cube(0.36F);
        case Mesh::soft_cube: return rounded_cube(0.24F);
        case Mesh::fine_bead: return fine_bead();
        case Mesh::bead: return bead();
        case Mesh::coarse_bead:
            return four_sided({{0, 0.88F, -0.6F}, {0.27F}, {0.73F}, {1, 0.88F, 0.6F}});
        case Mesh::straight_tube: return four_sided({{0}, {1}});
        case Mesh::tube: return four_sided({{0}, {0.5F}, {1}});
        case Mesh::block:
            return closed({square(1, 1, 0, 1), octagon(1, 1, 1), octagon(0, 0, shade_at_ground)});
        case Mesh::box: return closed({square(1, 1, 0.2F, 1), square(0, 0, 1, shade_at_ground)});
        case Mesh::disc: return capped({round_edge(0, 1)});
        case Mesh::tile: return capped({square(0, 0, 0, 1)});
        case Mesh::patch: return capped({square(0, 0.5F, 0, 1), faded_edge()});
        case Mesh::ribbon: return ribbon();
        case Mesh::aura: return closed({square(1, 1, 0, 1), octagon(1, 1, 1), octagon(0, 0, 1)});
        case Mesh::ring:
            return loft(
                {round_edge(1, 0), round_edge(0.7F, 1), round_edge(0.3F, 1), round_edge(0, 0)});
    }
    return {};
}

}  // namespace snake3d::gfx
