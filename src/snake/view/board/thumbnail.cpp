#include "snake3d/snake/view/board/thumbnail.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "camera/world_camera.hpp"
#include "snake3d/scene/frame/raster.hpp"
#include "snake3d/scene/scenery/noise.hpp"
#include "snake_parts.hpp"
#include "world_scenery.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Colour;
using Shapes = std::vector<scene::Parallelogram>;

/// The top, the front and the right side are the first of `faces`, and the only ones in view.
constexpr std::array face_light{1.0F, 0.92F, 0.74F};

scene::Parallelogram face_of(vec3 centre, vec3 size, int face, Colour colour) {
    const vec3 across = vector_of(faces[face].right) * size;
    const vec3 along = vector_of(faces[face].down) * size;
    const float light = face_light[face];
    return {centre + (vector_of(faces[face].normal) * size - across - along) / 2.0F,
            across,
            along,
            colour,
            {light, light, light, light}};
}

void add_box(Shapes& shapes, vec3 centre, vec3 size, Colour colour) {
    for (int face = 0; face < std::ssize(face_light); ++face) {
        shapes.push_back(face_of(centre, size, face, colour));
    }
}

/// The light at a corner of a face, which the blocks round that corner shade.
float corner_light(const Solid& solid, Int3 before, int face, int corner) {
    const Int3 across = faces[face].right * (corner % 2 == 0 ? -1 : 1);
    const Int3 along = faces[face].down * (corner < 2 ? -1 : 1);
    const std::array around{before + across, before + along, before + across + along};
    return 1 - 0.11F * std::ranges::count_if(around, [&](Int3 at) { return solid.has(at); });
}

void add_blocks(Shapes& shapes, const Solid& solid, const scene::Land& land) {
    // On a large model the squares would be finer than the pixels.
    const bool chequered = std::max(solid.size().x, solid.size().z) <= 40;
    for (const Block& block : solid.blocks()) {
        for (int face = 0; face < std::ssize(face_light); ++face) {
            const Int3 before = block.at + faces[face].normal;
            if (solid.has(before)) continue;
            scene::Parallelogram shape =
                face_of(vector_of(block.at), vec3{1}, face,
                        material_of(land, solid, block.paint, face).colour);
            const float square = chequered && dot(block.at, {1, 1, 1}) % 2 != 0 ? 0.94F : 1;
            for (int corner = 0; corner < 4; ++corner) {
                shape.light[corner] *= corner_light(solid, before, face, corner) * square;
            }
            shapes.push_back(shape);
        }
    }
}

Solid slab_under(base::Size size) {
    std::vector<Block> blocks;
    const int depth = std::clamp(std::max(size.width, size.height) / 6, 1, 3);
    blocks.reserve(static_cast<std::size_t>(size.width) * size.height * depth);
    for (int i = 0; i < size.width * size.height * depth; ++i) {
        blocks.push_back(
            {{i % size.width, -1 - i / size.width / size.height, i / size.width % size.height}});
    }
    return Solid(blocks);
}

vec3 up_at(const Solid& solid, Spot spot) {
    return vector_of(faces[solid.ground_at(to_place(spot)).value_or(0)].normal);
}

/// A box of that width and height, on the ground of its cell.
void add_marker(Shapes& shapes, const Solid& solid, Spot spot, glm::vec2 size, Colour colour) {
    const vec3 up = up_at(solid, spot);
    add_box(shapes, vector_of(to_place(spot)) + up * (size.y - 1) / 2.0F,
            glm::mix(vec3{size.x}, vec3{size.y}, glm::abs(up)), colour);
}

/// As in play, a wall that stands alone is a tree or the like, and others are masonry or water.
void add_walls(Shapes& shapes, const Level& level, const Solid& solid, const scene::Land& land) {
    std::set<std::pair<int, int>> joined;
    for (const Spot wall : level.solid ? std::span<const Spot>{} : level.walls) {
        for (const Heading heading : all_headings) {
            joined.emplace(wall.x + offset(heading).x, wall.y + offset(heading).y);
        }
    }
    for (const Spot wall : level.walls) {
        if (joined.contains({wall.x, wall.y}) || land.obstacles.empty()) {
            const bool water = land.walls_are_water && !level.solid;
            const bool outermost = wall.x == 0 || wall.x == level.size.width - 1 || wall.y == 0 ||
                                   wall.y == level.size.height - 1;
            const scene::Material& masonry = outermost ? land.rim : land.wall;
            add_marker(shapes, solid, wall, {1, water ? 0.03F : 0.6F},
                       (water ? land.water : masonry).colour);
            continue;
        }
        const vec3 up = up_at(solid, wall);
        const glm::quat facing{vec3{0, 1, 0}, up};
        const scene::Prop& prop = any_of(land.obstacles, scene::white_noise(wall.x, wall.y));
        for (const auto& [box, material] : prop.parts) {
            const float girth = (1 + box.taper) / 2;
            const vec3 middle = box.at + vec3{0, box.size.y / 2 - 0.5F, 0};
            add_box(shapes, vector_of(to_place(wall)) + facing * middle,
                    glm::abs(facing * (box.size * vec3{girth, 1, girth})), material.colour);
        }
    }
}

void add_snake(Shapes& shapes, const Start& start, const scene::Paint& paint) {
    const vec3 up = vector_of(faces[start.face].normal);
    const vec3 forward = vector_of(direction_of(start.face, start.heading));
    const vec3 head = vector_of(to_place(start.head)) - up * 0.1F;
    add_box(shapes, head, vec3{0.85F}, paint.colour);
    add_box(shapes, head - forward * 0.65F - up * 0.05F, vec3{0.7F}, paint.colour);
    add_box(shapes, head - forward * 1.2F - up * 0.15F, vec3{0.5F}, paint.colour);
    for (const float side : {-0.22F, 0.22F}) {
        const vec3 eye = head + up * 0.45F + forward * 0.15F + glm::cross(up, forward) * side;
        add_box(shapes, eye, vec3{0.3F}, scene::white);
        add_box(shapes, eye + (up + forward) * 0.09F, vec3{0.17F}, scene::black);
    }
}

}  // namespace

scene::Image thumbnail(const Level& level, const scene::Palette& palette, glm::ivec2 pixels,
                       int snakes) {
    const Solid solid = level.solid ? *level.solid : slab_under(level.size);
    Shapes shapes;
    add_blocks(shapes, solid, *palette.land);
    add_walls(shapes, level, solid, *palette.land);
    for (const Portal& portal : level.portals) {
        for (const Spot spot : portal.cells()) {
            add_marker(shapes, solid, spot, {0.9F, 0.2F}, portal_colour(palette, portal));
        }
    }
    if (level.burrow) add_marker(shapes, solid, *level.burrow, {0.8F, 0.1F}, palette.shadow);
    if (level.gem) add_marker(shapes, solid, *level.gem, {0.5F, 0.7F}, palette.bonus.accent);
    for (int i = 0; i < snakes && i < std::ssize(level.starts); ++i) {
        add_snake(shapes, level.starts[i], palette.players[i]);
    }

    // A flat level is seen from higher up, so that its walls hide little of its floor.
    const glm::quat facing = level.solid ? three_quarter_view()
                                         : scene::looking(glm::radians(16.0F), glm::radians(50.0F));
    return rasterise(shapes, facing, pixels);
}

}  // namespace snake3d::snake
