#include "snake3d/scene/scenery/geometry.hpp"

#include <utility>

namespace snake3d::scene {
namespace {

using glm::vec2;
using glm::vec3;
using Loop = std::array<vec3, 4>;

/// The corners of a box at one height, anticlockwise from above.
Loop loop_of(const Box& box, float height, float inset) {
    const float narrowing = glm::mix(1.0F, box.taper, height / box.size.y);
    const vec2 half = vec2{box.size.x, box.size.z} * narrowing / 2.0F - inset;
    const auto corner = [&](float x, float z) {
        return box.at + box.facing * vec3{x * half.x, height, z * half.y};
    };
    return {corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)};
}

void add_faces(Geometry& geometry, const Box& box, const Material& material) {
    const auto join = [&](const Loop& lower, const Loop& upper) {
        for (int i = 0; i < 4; ++i) {
            const int next = (i + 1) % 4;
            geometry.faces.push_back({{lower[i], lower[next], upper[next], upper[i]}, material});
        }
    };
    const Loop base = loop_of(box, 0, 0);
    const Loop shoulder = loop_of(box, box.size.y - box.bevel, 0);
    const Loop top = loop_of(box, box.size.y, box.bevel);
    geometry.faces.push_back({top, material});
    if (box.bevel > 0) join(shoulder, top);
    join(base, shoulder);
    if (geometry.seen_from_below || (box.facing * vec3{0, 1, 0}).y < 0.9F) {
        geometry.faces.push_back({{base[3], base[2], base[1], base[0]}, material});
    }
}

}  // namespace

void Geometry::add_rectangle(vec3 low, vec3 size, vec3 normal, const Material& material) {
    vec3 across = glm::abs(vec3{normal.z, normal.x, normal.y}) * size;
    vec3 along = size - across;
    if (glm::dot(glm::cross(across, along), normal) < 0) std::swap(across, along);
    faces.push_back({{low, low + across, low + size, low + along}, material});
}

void Geometry::add_box(const Box& box, const Material& material) {
    if (box.bevel == 0) {
        add_faces(*this, box, material);
    } else {
        Box plain = box;
        plain.taper -= std::exchange(plain.bevel, 0) / std::max(box.size.x, box.size.z);
        only_in(Detail::fine, [&] { add_faces(*this, box, material); });
        only_in(Detail::coarse, [&] { add_faces(*this, plain, material); });
    }
    occluders.push_back(box);
}

void Geometry::add_prop(const Prop& prop, const Transform& place, float scale) {
    bool lit = false;
    for (const Prop::Part& part : prop.parts) {
        const Material& material = part.material;
        Box box = part.box;
        box.at = place.at + place.facing * box.at * scale;
        box.size *= scale;
        box.bevel *= scale;
        box.facing = place.facing * box.facing;
        if (glm::length(box.size) < 0.45F) {
            only_in(Detail::fine, [&] { add_box(box, material); });
        } else {
            add_box(box, material);
        }
        if (!material.glows || std::exchange(lit, true)) continue;
        lamps.push_back({box.at + place.up() * (box.size.y / 2 + 0.3F), material.colour,
                         1.1F + 1.2F * glm::length(box.size)});
    }
}

std::vector<Rectangle> merge_cells(std::vector<int> keys, int width, int longest_side) {
    std::vector<Rectangle> rectangles;
    const int count = static_cast<int>(keys.size());
    for (int first = 0; first < count; ++first) {
        if (keys[first] == 0) continue;
        Rectangle found{{first % width, first / width}, {1, 0}, keys[first]};
        const int widest = std::min(longest_side, width - found.corner.x);
        while (found.size.x < widest && keys[first + found.size.x] == found.key) ++found.size.x;
        for (int row = first; row < count && found.size.y < longest_side; row += width) {
            const std::span cells = std::span(keys).subspan(row, found.size.x);
            if (std::ranges::count(cells, found.key) < found.size.x) break;
            std::ranges::fill(cells, 0);
            ++found.size.y;
        }
        rectangles.push_back(found);
    }
    return rectangles;
}

}  // namespace snake3d::scene
