// What bounds a flat board and stands on it.
#include <algorithm>
#include <array>

#include "snake3d/scene/scenery/noise.hpp"
#include "terrain.hpp"

namespace snake3d::scene {
namespace {

using glm::ivec2;
using glm::vec2;
using glm::vec3;

constexpr float wall_height = 0.42F;  // Any higher, and it would hide the middle of the next cell.
constexpr float rim_width = 0.5F;

/// Past this many, walls are long plain blocks, to keep the triangles few.
constexpr std::size_t most_dressed_walls = 320;

enum WallKind : std::uint8_t { no_wall, border, inner };

struct WallMap {
    explicit WallMap(const Clearing& clearing) : size(clearing.size), kinds(size.x * size.y) {
        for (const ivec2 wall : clearing.walls) {
            const bool outermost =
                wall.x == 0 || wall.y == 0 || wall.x == size.x - 1 || wall.y == size.y - 1;
            kinds[wall.y * size.x + wall.x] = outermost ? border : inner;
        }
    }

    bool has(ivec2 cell) const {
        return cell == glm::clamp(cell, {0, 0}, size - 1) &&
               kinds[cell.y * size.x + cell.x] != no_wall;
    }

    bool stands_alone(ivec2 cell) const {
        return !has(cell + ivec2{1, 0}) && !has(cell - ivec2{1, 0}) && !has(cell + ivec2{0, 1}) &&
               !has(cell - ivec2{0, 1});
    }

    ivec2 size;
    std::vector<int> kinds;
};

/// A block of masonry. No two are quite the same height or shade.
void add_stone(Geometry& geometry, Box box, Material material) {
    const ivec2 place{glm::round(vec2{box.at.x, box.at.z} * 2.0F)};
    box.size.y -= 0.04F * white_noise(place.x, place.y, 1);
    box.bevel = 0.08F;
    material.colour = mix(material.colour, black, 0.09F * white_noise(place.x, place.y, 2));
    geometry.add_box(box, material);
}

/// A lit threshold with an arrow on it. `place` faces off the board, from the edge of a cell.
void add_threshold(Geometry& geometry, const Transform& place, Colour colour) {
    const auto add_flat = [&](std::array<vec2, 4> corners, float height, Colour paint) {
        Face face{.material = {paint, {}, true}};
        std::ranges::transform(corners, face.corners.begin(), [&](vec2 corner) {
            return place.at + place.facing * vec3{corner.x, height, -corner.y};
        });
        geometry.faces.push_back(face);
    };
    add_flat({{{-0.5F, 0}, {0.5F, 0}, {0.5F, 0.62F}, {-0.5F, 0.62F}}}, 0.015F,
             mix(colour, rgb(0x141838), 0.68F));
    add_flat({{{-0.5F, 0}, {0.5F, 0}, {0.5F, 0.06F}, {-0.5F, 0.06F}}}, 0.03F, colour);
    const Colour bright = mix(colour, white, 0.45F);
    add_flat({{{-0.26F, 0.14F}, {0, 0.36F}, {0, 0.54F}, {-0.26F, 0.32F}}}, 0.03F, bright);
    add_flat({{{0, 0.36F}, {0.26F, 0.14F}, {0.26F, 0.32F}, {0, 0.54F}}}, 0.03F, bright);
}

/// Stones along `count` cells of an edge, each `run` cells long. `first` is the edge of the first.
void add_rim(Geometry& geometry, const Land& land, vec3 first, vec3 outward, int count, int run) {
    const vec3 along = glm::abs(vec3{outward.z, 0, outward.x});
    for (int i = 0; i < count; i += run) {
        const float length = std::min(run, count - i);
        const vec3 centre = first + outward * rim_width / 2.0F + along * (i + (length - 1) / 2);
        add_stone(geometry,
                  {centre, along * length + glm::abs(outward) * rim_width + vec3{0, 0.36F, 0}},
                  land.rim);
    }
}

/// Sides count clockwise from the far one.
void add_edge(Geometry& geometry, const Land& land, const Clearing& clearing, const WallMap& walls,
              int side) {
    const glm::quat facing = clockwise(side);
    const int axis = side % 2;
    const int length = clearing.size[axis];
    const vec3 outward = glm::round(facing * vec3{0, 0, -1});
    const auto cell_at = [&](int i, bool opposite) {
        ivec2 cell{i};
        cell[1 - axis] = (side == 1 || side == 2) != opposite ? clearing.size[1 - axis] - 1 : 0;
        return cell;
    };
    const auto edge_at = [&](int i) {
        const vec2 centre = vec2{cell_at(i, false)} + 0.5F;
        return geometry.origin + vec3{centre.x, 0, centre.y} + outward / 2.0F;
    };

    if (clearing.edge == Edge::gutter && side == 2) {
        geometry.add_rectangle(edge_at(0) + vec3{-0.5F, 0.02F, -0.1F}, {length, 0, 0.1F}, {0, 1, 0},
                               {land.palette.danger, {}, true});
    } else if (clearing.edge != Edge::wrapping) {
        const int run = length > 40 ? 3 : 1;
        geometry.only_in(Detail::fine,
                         [&] { add_rim(geometry, land, edge_at(0), outward, length, run); });
        geometry.only_in(Detail::coarse,
                         [&] { add_rim(geometry, land, edge_at(0), outward, length, 12); });
    }
    for (int i = 0; i < length && clearing.edge == Edge::wrapping; ++i) {
        const ivec2 cell = cell_at(i, false);
        if (walls.has(cell) || std::ranges::count(clearing.holes, cell) > 0) continue;
        if (walls.has(cell_at(i, true))) {
            add_rim(geometry, land, edge_at(i), outward, 1, 1);
        } else {
            add_threshold(geometry, {edge_at(i), facing}, land.palette.toys[3 + axis]);
        }
    }
}

void add_edges(Geometry& geometry, const Land& land, const Clearing& clearing,
               const WallMap& walls) {
    for (int side = 0; side < 4; ++side) {
        add_edge(geometry, land, clearing, walls, side);

        const ivec2 corner{side % 2, side / 2};
        if (walls.has(corner * (clearing.size - 1))) continue;
        constexpr float post = 0.68F;
        const vec2 centre = vec2{corner} * (vec2{clearing.size} + post) - post / 2;
        const float back = clearing.edge == Edge::gutter ? corner.y * post / 2 : 0;
        const vec3 foot = geometry.origin + vec3{centre.x, 0, centre.y - back};
        geometry.add_box({foot, {post, 0.52F, post}, 1, 0.08F}, land.rim);
        geometry.add_box({foot + vec3{0, 0.52F, 0}, {0.38F, 0.2F, 0.38F}, 0.45F}, land.rim);
    }
}

}  // namespace

void add_walls(Geometry& geometry, Terrain& terrain, const Land& land, const Clearing& clearing) {
    const WallMap walls(clearing);
    const bool dressed = clearing.walls.size() <= most_dressed_walls;
    std::vector<int> masonry = walls.kinds;
    for (const ivec2 cell : clearing.walls) {
        int& kind = masonry[cell.y * walls.size.x + cell.x];
        if (dressed && walls.stands_alone(cell) && !land.obstacles.empty()) {
            geometry.add_prop(any_of(land.obstacles, white_noise(cell.x, cell.y)),
                              {geometry.origin + vec3{cell.x + 0.5F, 0, cell.y + 0.5F}}, 1);
            kind = no_wall;
        } else if (land.walls_are_water) {
            terrain[cell] = {Cover::water, -1};
            kind = no_wall;
        }
    }
    const auto add_masonry = [&](int longest) {
        for (const Rectangle& block : merge_cells(masonry, walls.size.x, longest)) {
            const vec2 centre = vec2{block.corner} + vec2{block.size} / 2.0F;
            const Box box{geometry.origin + vec3{centre.x, 0, centre.y},
                          {block.size.x, wall_height, block.size.y}};
            add_stone(geometry, box, block.key == border ? land.rim : land.wall);
        }
    };
    geometry.only_in(Detail::fine, [&] { add_masonry(dressed ? 1 : 12); });
    geometry.only_in(Detail::coarse, [&] { add_masonry(12); });
    add_edges(geometry, land, clearing, walls);
}

}  // namespace snake3d::scene
