#include "terrain.hpp"

#include <algorithm>
#include <array>

#include "snake3d/scene/scenery/noise.hpp"

namespace snake3d::scene {
namespace {

using glm::ivec2;
using glm::vec3;

constexpr std::array<ivec2, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr float soil_bottom = -1.5F;
constexpr float waterfall_bottom = -5.5F;

const Material& material_of(const Land& land, Cover cover) {
    return cover == Cover::ground ? land.ground : cover == Cover::turf ? land.turf : land.water;
}

void add_tops(Geometry& geometry, const Land& land, const Terrain& terrain) {
    std::vector<int> keys;
    for (const Column& column : terrain.columns) {
        keys.push_back(
            column.cover == Cover::none ? 0 : column.level * 4 + static_cast<int>(column.cover));
    }
    for (const Rectangle& top : merge_cells(keys, terrain.size.x, 16)) {
        const ivec2 cell = terrain.first + top.corner;
        const Column column = terrain.at(cell);
        const vec3 low = geometry.origin + vec3{cell.x, column.height(), cell.y};
        const vec3 size{top.size.x, 0, top.size.y};
        geometry.add_rectangle(low, size, {0, 1, 0}, material_of(land, column.cover));
        const vec3 depth{0, column.height() + 1, 0};
        geometry.occluders.push_back({low + size / 2.0F - depth, size + depth});
    }
}

/// The part of a column's side that its neighbour leaves bare.
void add_side(Geometry& geometry, const Land& land, const Terrain& terrain, ivec2 cell, ivec2 way) {
    const Column column = terrain.at(cell);
    const Column next = terrain.at(cell + way);
    if (next.cover != Cover::none && next.level >= column.level) return;

    const vec3 normal{way.x, 0, way.y};
    const vec3 along = glm::abs(vec3{way.y, 0, way.x});
    const vec3 start = geometry.origin + vec3{cell.x, 0, cell.y} + glm::max(normal, 0.0F);
    const auto add_band = [&](float bottom, float top, const Material& material) {
        if (top <= bottom) return;
        geometry.add_rectangle(start + vec3{0, bottom, 0}, along + vec3{0, top - bottom, 0}, normal,
                               material);
    };
    const bool is_cliff = next.cover == Cover::none;
    if (column.cover == Cover::water) {
        const Material spray{mix(land.water.colour, white, 0.3F), {}, true};
        add_band(is_cliff ? waterfall_bottom : next.height(), column.height(), spray);
        return;
    }
    const float bottom = is_cliff ? soil_bottom : next.height();
    const float drip =
        next.cover == Cover::water ? 0.08F : 0.2F + 0.2F * white_noise(cell.x, cell.y);
    const float lip = std::max(bottom, column.height() - drip);
    add_band(lip, column.height(), {material_of(land, column.cover).colour});
    add_band(bottom, lip, land.soil);

    if (next.cover != Cover::water) return;
    // Foam. Each way has a height of its own, so that two never share a plane at a corner.
    constexpr float foam = 0.07F;
    const float lift = next.height() + (way.x == 0 ? 0.01F : 0.02F);
    geometry.only_in(Detail::fine, [&] {
        geometry.add_rectangle(start + glm::min(normal, 0.0F) * foam + vec3{0, lift, 0},
                               along + glm::abs(normal) * foam, {0, 1, 0},
                               {mix(land.water.colour, white, 0.7F), {}, true});
    });
}

/// How many cells it is to the nearest cliff, counting no further than 3.
int inland_of(const Terrain& terrain, ivec2 cell) {
    for (int distance = 1; distance < 3; ++distance) {
        for (const ivec2 way : sides) {
            if (terrain.at(cell + way * distance).cover == Cover::none) return distance;
        }
    }
    return 3;
}

/// The underside: a crag hangs from each column near the cliffs, longer further in.
void add_crag(Geometry& geometry, const Land& land, const Terrain& terrain, ivec2 cell,
              int inland) {
    const float lobe = value_noise(glm::vec2{cell} / 2.3F, inland);
    const float length =
        inland * 1.6F - 1.3F + 3 * lobe * lobe + 0.5F * white_noise(cell.x, cell.y, 3);
    const vec3 centre = geometry.origin + vec3{cell.x + 0.5F, soil_bottom, cell.y + 0.5F};
    Material rock = land.rock;
    rock.colour =
        mix(rock.colour, land.sky.bottom, 0.14F * inland * white_noise(cell.x, cell.y, 4));
    for (const ivec2 way : sides) {
        const vec3 out = vec3{way.x, 0, way.y} / 2.0F;
        const vec3 right = glm::cross({0, 1, 0}, out);
        const vec3 tip = centre - vec3{0, length, 0};
        const float narrow = std::max(0.62F, 1 - 0.09F * length);
        geometry.faces.push_back({{tip + (out - right) * narrow, tip + (out + right) * narrow,
                                   centre + out + right, centre + out - right},
                                  rock});
        const bool faces_out = terrain.at(cell + way * inland).cover == Cover::none;
        if (!faces_out) geometry.faces.back().only_in = Detail::fine;
    }
}

}  // namespace

Column Terrain::at(ivec2 cell) const {
    const ivec2 place = cell - first;
    const bool inside = place.x >= 0 && place.y >= 0 && place.x < size.x && place.y < size.y;
    return inside ? columns[place.y * size.x + place.x] : Column{};
}

void add_terrain(Geometry& geometry, const Land& land, const Terrain& terrain) {
    add_tops(geometry, land, terrain);
    for (int i = 0; i < std::ssize(terrain.columns); ++i) {
        if (terrain.columns[i].cover == Cover::none) continue;
        const ivec2 cell = terrain.cell_of(i);
        for (const ivec2 way : sides) add_side(geometry, land, terrain, cell, way);
        if (const int inland = inland_of(terrain, cell); inland < 3) {
            add_crag(geometry, land, terrain, cell, inland);
        }
    }
}

}  // namespace snake3d::scene
