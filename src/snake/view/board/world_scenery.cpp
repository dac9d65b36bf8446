#include "world_scenery.hpp"

#include <array>
#include <cstdlib>
#include <map>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "snake3d/scene/scenery/noise.hpp"
#include "snake3d/snake/view/board/board_space.hpp"

namespace snake3d::snake {
namespace {

using glm::ivec2;
using glm::vec3;
using scene::Pattern;
using scene::rgb;

constexpr int top_face = 0;
constexpr int bottom_face = 5;
constexpr int most_cells_with_worn_edges = 7000;
/// A wider scene is mostly air, and would take longer to flood than to draw.
constexpr int most_places_to_flood = 258 * 258 * 258;

/// Added to a paint for the side of a block of ground whose turf hangs over the edge.
constexpr int with_turf = 256;

/// From `stone` on. A red roof or a white snowman is the same in every land.
constexpr std::array<scene::Material, material_count - 1> materials{{
    {rgb(0xB4B8C8), {Pattern::flagstones}},
    {rgb(0xC89058), {Pattern::planks}},
    {rgb(0xE0705C), {Pattern::bricks}},
    {rgb(0x84D4F4), {Pattern::flagstones}},
    {rgb(0xE8B440), {Pattern::flagstones}},
    {rgb(0x58B858), {Pattern::foliage}},
    {rgb(0xF4F0EC), {Pattern::flagstones}},
    {rgb(0xF06058), {Pattern::plain}},
    {rgb(0x646880), {Pattern::flagstones}},
}};

struct BareFace {
    ivec2 at;  ///< Along the face's `right` and `down`.
    int key;
};

/// The cells that the sky or a snake can reach. Many models are hollow, and half of their faces
/// would be drawn for nobody.
std::vector<Int3> unsealed_cells(const Board& board) {
    const Solid& solid = *board.solid();
    const Bounds box{solid.low() - Int3{1, 1, 1}, solid.size() + Int3{2, 2, 2}};
    if (box.volume() > most_places_to_flood) return solid.cells();
    std::vector<bool> is_open(box.volume());
    std::queue<Int3> front;
    const auto reach = [&](Int3 at) {
        if (!box.contains(at) || is_open[box.index(at)] || solid.has(at)) return;
        is_open[box.index(at)] = true;
        front.push(at);
    };
    reach(box.low);
    for (const Start& start : board.level().starts) reach(to_place(start.head));
    for (const Portal& portal : board.level().portals) reach(to_place(portal.exit));
    for (; !front.empty(); front.pop()) {
        for (const Face& face : faces) reach(front.front() + face.normal);
    }
    std::vector<Int3> cells = solid.cells();
    std::erase_if(cells, [&](Int3 cell) { return !is_open[box.index(cell)]; });
    return cells;
}

/// The faces that point one way and touch those cells, by the plane in which they lie.
std::map<int, std::vector<BareFace>> bare_faces(const Solid& solid, std::span<const Int3> cells,
                                                int face) {
    const auto& [right, down, normal] = faces[face];
    std::map<int, std::vector<BareFace>> planes;
    for (const Int3 cell : cells) {
        const Int3 block = cell - normal;
        const Paint paint = solid.paint(block);
        if (paint == 0) continue;
        const bool turfed = solid.palette().empty() && Material{paint} == Material::ground &&
                            normal.y == 0 && !solid.has(block + Int3{0, 1, 0});
        planes[dot(block, normal)].push_back(
            {{dot(block, right), dot(block, down)}, paint + (turfed ? with_turf : 0)});
    }
    return planes;
}

std::vector<scene::Rectangle> merged(const std::vector<BareFace>& plane) {
    ivec2 low = plane.front().at;
    ivec2 high = low;
    for (const BareFace& bare : plane) {
        low = glm::min(low, bare.at);
        high = glm::max(high, bare.at);
    }
    const ivec2 size = high - low + 1;
    std::vector<int> keys(size.x * size.y);
    for (const auto& [at, key] : plane) keys[(at.y - low.y) * size.x + at.x - low.x] = key;
    std::vector<scene::Rectangle> rectangles = scene::merge_cells(std::move(keys), size.x, 12);
    for (scene::Rectangle& rectangle : rectangles) rectangle.corner += low;
    return rectangles;
}

/// The turf that hangs over the top of a cliff, with a ragged hem.
void add_turf(scene::Geometry& model, const scene::Land& land, vec3 low, vec3 size, vec3 outward) {
    const scene::Material turf{land.ground.colour, {Pattern::plain, true}};
    model.add_rectangle(low, size, outward, turf);
    const vec3 along = glm::abs(vec3{outward.z, 0, outward.x});
    for (int i = 0; i < size.x + size.z; ++i) {
        const vec3 cell = low + along * static_cast<float>(i);
        const auto noise = [&](int use) {
            return scene::white_noise(cell.x * 2 + cell.y * 14, cell.z * 2, use);
        };
        const vec3 drop{0, 0.1F + 0.14F * noise(0), 0};
        model.add_rectangle(cell + along * 0.4F * noise(1) - drop + outward * 0.01F,
                            along * (0.25F + 0.3F * noise(2)) + drop, outward, turf);
        model.faces.back().only_in = scene::Detail::fine;
    }
}

void add_faces(scene::Geometry& model, const scene::Land& land, const Solid& solid,
               std::span<const Int3> cells, int face) {
    const auto& [right, down, normal] = faces[face];
    const vec3 outward = vector_of(normal);
    for (const auto& [depth, plane] : bare_faces(solid, cells, face)) {
        for (const auto& [corner, span, key] : merged(plane)) {
            const Int3 first = normal * depth + right * corner.x + down * corner.y;
            const Int3 last = first + right * (span.x - 1) + down * (span.y - 1);
            const vec3 low = model.origin + glm::min(vector_of(first), vector_of(last));
            const vec3 blocks = glm::abs(vector_of(last - first)) + 1.0F;
            model.occluders.push_back({low + blocks * vec3{0.5F, 0, 0.5F}, blocks});

            const vec3 start = low + glm::max(outward, 0.0F);
            const vec3 size = blocks - glm::abs(outward);
            const auto paint = static_cast<Paint>(key);
            const vec3 below_turf{0, key >= with_turf ? 0.8F : size.y, 0};
            model.add_rectangle(start, {size.x, below_turf.y, size.z}, outward,
                                material_of(land, solid, paint, face));
            if (key < with_turf) continue;
            add_turf(model, land, start + below_turf, size - below_turf, outward);
        }
    }
}

/// A pale line along each outer edge, as if it were worn. It shows where the ground falls away.
void add_worn_edges(scene::Geometry& model, const scene::Land& land, const Solid& solid, int face) {
    const Int3 normal = faces[face].normal;
    for (const Int3 cell : solid.cells()) {
        const Int3 block = cell - normal;
        if (!solid.has(block)) continue;
        for (const Heading heading : all_headings) {
            const Int3 way = direction_of(face, heading);
            if (solid.has(block + way) || solid.has(cell + way) || way.y > 0) continue;
            constexpr float width = 0.06F;
            const vec3 centre = model.origin + vector_of(block) + 0.5F +
                                vector_of(normal) * 0.505F + vector_of(way) * (0.505F - width / 2);
            const vec3 size = glm::abs(vector_of(cross(normal, way)) + vector_of(way) * width);
            const scene::Colour colour = material_of(land, solid, solid.paint(block), face).colour;
            model.add_rectangle(
                centre - size / 2.0F, size, vector_of(normal),
                {mix(colour, scene::white, land.palette.high_contrast ? 1 : 0.22F)});
        }
    }
}

}  // namespace

scene::Material material_of(const scene::Land& land, const Solid& solid, Paint paint, int face) {
    const bool from_model = !solid.palette().empty();
    scene::Material material = face == top_face      ? land.ground
                               : face == bottom_face ? land.rock
                                                     : land.soil;
    if (land.palette.high_contrast) {
        material = land.ground;
        const Int3 normal = faces[face].normal;  // Each axis has a grey of its own.
        material.colour =
            mix(material.colour, scene::white, 0.08F * std::abs(2 * normal.x + normal.z));
    } else if (from_model) {
        // A little paler, so that black shows its shape and a snake shows on its own colour.
        material = {mix(rgb(solid.palette()[paint]), rgb(0xC8C8D0), 0.22F)};
    } else if (Material{paint} != Material::ground) {
        material = materials.at(paint - static_cast<int>(Material::stone));
    }
    material.finish.chequered = true;
    return material;
}

scene::Daylight all_round(const scene::Daylight& light) {
    return {.toward_sun = glm::normalize(vec3{-0.3F, 1, 0.35F}),
            .sun = mix(light.sun, scene::black, 0.4F),
            .sky = mix(light.sky, scene::white, 0.4F),
            .bounce = mix(light.bounce, scene::white, 0.75F)};
}

scene::Geometry world_model(const scene::Land& land, const Board& board) {
    scene::Geometry model{.origin = vector_of(board.in_scene({})) / 2.0F - 0.5F,
                          .seen_from_below = true};
    const std::vector<Int3> cells = unsealed_cells(board);
    for (int face = 0; face < std::ssize(faces); ++face) {
        add_faces(model, land, *board.solid(), cells, face);
        if (board.cell_count() <= most_cells_with_worn_edges)
            add_worn_edges(model, land, *board.solid(), face);
    }
    for (const Spot wall : board.level().walls) {
        const Cell cell = board.cell_at(wall);
        const Transform place = ground_under(board, cell);
        if (land.obstacles.empty()) {
            model.add_box({place.at, {0.9F, 0.6F, 0.9F}, 0.7F, 0, place.facing}, land.wall);
        } else {
            model.add_prop(any_of(land.obstacles, scene::white_noise(cell, 0)), place, 1);
        }
    }
    return model;
}

}  // namespace snake3d::snake
