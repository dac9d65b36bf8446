#include "walls.hpp"

#include <algorithm>
#include <array>

#include "snake3d/scene/noise.hpp"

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
void add_stone(Model& model, Box box, Material material) {
    const ivec2 place{glm::round(vec2{box.at.x, box.at.z} * 2.0F)};
    box.size.y -= 0.05F * white_noise(place.x, place.y, 1);
    box.bevel = 0.07F;
    material.colour = mix(material.colour, black, 0.09F * white_noise(place.x, place.y, 2));
    model.add_box(box, material);
}

/// A lit threshold with an arrow on it. `place` faces off the board, from the edge of a cell.
void add_threshold(Model& model, const Transform& place, Colour colour) {
    const auto add_flat = [&](std::array<vec2, 4> corners, float height, Colour paint) {
        Face face{.material = {paint, {}, true}};
        std::ranges::transform(corners, face.corners.begin(), [&](vec2 corner) {
            return place.at + place.facing * vec3{corner.x, height, -corner.y};
        });
        model.faces.push_back(face);
    };
    add_flat({{{-0.5F, 0}, {0.5F, 0}, {0.5F, 0.62F}, {-0.5F, 0.62F}}}, 0.015F,
             mix(colour, rgb(0x141838), 0.68F));
    add_flat({{{-0.5F, 0}, {0.5F, 0}, {0.5F, 0.06F}, {-0.5F, 0.06F}}}, 0.03F, colour);
    const Colour bright = mix(colour, white, 0.45F);
    add_flat({{{-0.26F, 0.14F}, {0, 0.36F}, {0, 0.54F}, {-0.26F, 0.32F}}}, 0.03F, bright);
    add_flat({{{0, 0.36F}, {0.26F, 0.14F}, {0.26F, 0.32F}, {0, 0.54F}}}, 0.03F, bright);
}

/// Sides count clockwise from the far one.
void add_edge(Model& model, const Land& land, const Clearing& clearing, const WallMap& walls,
              int side) {
    const glm::quat facing = clockwise(side);
    const int axis = side % 2;
    const int length = clearing.size[axis];
    const vec3 outward = glm::round(facing * vec3{0, 0, -1});
    const int stone_length = length > 40 ? 4 : 1;
    for (int i = 0; i < length; ++i) {
        ivec2 cell{i};
        ivec2 opposite{i};
        cell[1 - axis] = side == 1 || side == 2 ? clearing.size[1 - axis] - 1 : 0;
        opposite[1 - axis] = clearing.size[1 - axis] - 1 - cell[1 - axis];
        if (walls.has(cell)) continue;

        const vec3 edge = model.origin + vec3{cell.x + 0.5F, 0, cell.y + 0.5F} + outward / 2.0F;
        if (clearing.edge == Edge::wrapping && !walls.has(opposite)) {
            add_threshold(model, {edge, facing}, land.palette.toys[3 + axis]);
            continue;
        }
        const int run = clearing.edge == Edge::wrapping ? 1 : stone_length;
        if (i % run != 0) continue;
        vec3 size{rim_width, 0.36F, rim_width};
        vec3 centre = edge + outward * rim_width / 2.0F;
        size[2 * axis] = std::min(run, length - i);
        centre[2 * axis] += (size[2 * axis] - 1) / 2;
        add_stone(model, {centre, size}, land.rim);
    }
}

}  // namespace

void add_walls(Model& model, Terrain& terrain, const Land& land, const Clearing& clearing) {
    const WallMap walls(clearing);
    const bool dressed = clearing.walls.size() <= most_dressed_walls;
    std::vector<int> masonry = walls.kinds;
    for (const ivec2 cell : clearing.walls) {
        int& kind = masonry[cell.y * walls.size.x + cell.x];
        if (dressed && walls.stands_alone(cell) && !land.obstacles.empty()) {
            model.add_prop(any_of(land.obstacles, white_noise(cell.x, cell.y)),
                           {model.origin + vec3{cell.x + 0.5F, 0, cell.y + 0.5F}}, 1);
            kind = no_wall;
        } else if (land.walls_are_water) {
            terrain[cell] = {Cover::water, -1};
            kind = no_wall;
        }
    }
    for (const Rectangle& block : merge_cells(masonry, walls.size.x, dressed ? 2 : 12)) {
        const vec2 centre = vec2{block.corner} + vec2{block.size} / 2.0F;
        add_stone(
            model,
            {model.origin + vec3{centre.x, 0, centre.y}, {block.size.x, wall_height, block.size.y}},
            block.key == border ? land.rim : land.wall);
    }
}

void add_edges(Model& model, const Land& land, const Clearing& clearing) {
    const WallMap walls(clearing);
    for (int side = 0; side < 4; ++side) {
        if (clearing.edge != Edge::gutter || side != 2)
            add_edge(model, land, clearing, walls, side);

        const ivec2 corner{side % 2, side / 2};
        if (walls.has(corner * (clearing.size - 1))) continue;
        constexpr float post = 0.68F;
        const vec2 centre = vec2{corner} * (vec2{clearing.size} + post) - post / 2;
        const float back = clearing.edge == Edge::gutter ? corner.y * post / 2 : 0;
        const vec3 foot = model.origin + vec3{centre.x, 0, centre.y - back};
        model.add_box({foot, {post, 0.52F, post}, 1, 0.08F}, land.rim);
        model.add_box({foot + vec3{0, 0.52F, 0}, {0.38F, 0.2F, 0.38F}, 0.45F}, land.rim);
    }
}

}  // namespace snake3d::scene
