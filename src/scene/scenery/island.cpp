#include "snake3d/scene/scenery/island.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "snake3d/scene/scenery/noise.hpp"
#include "terrain.hpp"

namespace snake3d::scene {
namespace {

using glm::ivec2;
using glm::vec2;
using glm::vec3;

constexpr int margin = 7;

class IslandBuilder {
public:
    IslandBuilder(const Land& land, const Clearing& clearing, Geometry fixtures)
        : land_(land),
          clearing_(clearing),
          size_(clearing.size),
          seed_(land.sky.top.red * 16),
          scale_(std::clamp(std::max(size_.x, size_.y) / 20.0F, 1.0F, 1.25F)),
          terrain_(size_, margin),
          main_(std::move(fixtures)) {
        main_.origin = clearing.corner();
    }

    Scenery build() {
        for (int i = 0; i < std::ssize(terrain_.columns); ++i) {
            terrain_.columns[i] = column_at(terrain_.cell_of(i));
        }
        if (is_wild()) dig_stream();
        add_landmarks();
        add_walls(main_, terrain_, land_, clearing_);
        add_terrain(main_, land_, terrain_);
        if (is_wild()) {
            plant();
            main_.only_in(Detail::fine, [&] { strew(); });
            add_islets();
            add_clouds();
        }
        pieces_.push_back(std::move(main_));

        Scenery scenery = bake(pieces_, land_.light);
        scenery.treetops = treetops_;
        scenery.clouds = drifting_;
        find_water(scenery);
        return scenery;
    }

private:
    bool is_wild() const { return !land_.large_props.empty(); }
    float noise(ivec2 cell, int use) const { return white_noise(cell.x, cell.y, seed_ + use); }

    /// How many cells lie between here and the board, with a sign for the side.
    ivec2 outside(ivec2 cell) const { return cell - glm::clamp(cell, {0, 0}, size_ - 1); }
    int ring_of(ivec2 cell) const {
        return std::max(std::abs(outside(cell).x), std::abs(outside(cell).y));
    }

    vec3 top_of(ivec2 cell) const {
        return main_.origin + vec3{cell.x + 0.5F, terrain_.at(cell).height(), cell.y + 0.5F};
    }

    /// The land rises in terraces behind the board and steps down in front, so it hides no cell.
    Column column_at(ivec2 cell) const {
        const ivec2 out = outside(cell);
        if (out == ivec2{0}) return {Cover::ground};
        if (out.y > 0 && clearing_.edge == Edge::gutter) return {};
        if (ring_of(cell) == 1) return {Cover::turf};

        const vec2 reach = vec2{3.7F, out.y > 0 ? 1.85F : 3.1F} * scale_;
        const float coast = 0.78F + 0.45F * value_noise(vec2{cell} / 2.6F, seed_);
        if (!is_wild() || glm::length(vec2{out} / reach) > coast) return {};
        if (out.y > 0) return {Cover::turf, -1};

        const float behind = 1 - 2 * (cell.y + 0.5F) / size_.y;
        const float hill = value_noise(vec2{cell} / 3.3F, seed_ + 1) +
                           0.4F * std::min(behind, 1.0F) + 0.22F * (ring_of(cell) - 2);
        return {Cover::turf, hill > 1.25F && out.y == 0 ? 4 : hill > 0.72F ? 2 : 0};
    }

    /// A pond on the right, which runs forward and over the edge.
    void dig_stream() {
        const int source = std::max(size_.y - 7, -1);
        const int mouth = size_.y - (clearing_.edge == Edge::gutter ? 1 : 0);
        for (int y = source - 1; y < size_.y + margin; ++y) {
            const int width = y < source ? 0 : y < mouth - 2 ? 2 : 1;
            for (int x = 1; x <= width + 1; ++x) {
                Column& column = terrain_[{size_.x + x, y}];
                if (y > mouth) {
                    column = {};
                } else if (x <= width) {
                    column = {Cover::water, -1};
                } else {
                    column = {Cover::turf};
                }
            }
        }
        terrain_[{size_.x + 2, source - 1}] = {Cover::turf};
        terrain_[{size_.x + 1, source}] = {Cover::turf};
        for (int i = 0; i < std::ssize(land_.floating_props); ++i) {
            const ivec2 cell{size_.x + 2 - i % 2, std::min(source + 1 + i, mouth - 3)};
            main_.add_prop(land_.floating_props[i], {top_of(cell), clockwise(0.3F + i)}, 1);
        }
    }

    bool has_room(vec3 foot, float distance) const {
        return std::ranges::none_of(taken_, [&](vec3 other) {
            return glm::length(vec2{foot.x - other.x, foot.z - other.z}) < distance;
        });
    }

    void plant() {
        for (int i = 0; i < std::ssize(terrain_.columns); ++i) {
            const ivec2 cell = terrain_.cell_of(i);
            const bool in_front = cell.y >= size_.y - 1;
            if (terrain_.columns[i].cover != Cover::turf || ring_of(cell) < 2 || in_front) continue;
            if (noise(cell, 2) > 0.7F || !has_room(top_of(cell), 1.9F * scale_)) continue;
            // Taking turns shows every kind.
            const Prop& prop = land_.large_props[treetops_.size() % land_.large_props.size()];
            const float size = scale_ * (0.78F + 0.26F * noise(cell, 3));
            main_.add_prop(prop, {top_of(cell), clockwise(0.6F * noise(cell, 4) - 0.3F)}, size);
            taken_.push_back(top_of(cell));
            treetops_.push_back(top_of(cell) + vec3{0, 1.6F * size, 0});
        }
    }

    void strew() {
        for (int i = 0; i < std::ssize(terrain_.columns); ++i) {
            const ivec2 cell = terrain_.cell_of(i);
            if (terrain_.columns[i].cover != Cover::turf || noise(cell, 5) > 0.5F) continue;
            const bool by_edge = ring_of(cell) == 1;
            if (by_edge && (clearing_.edge == Edge::wrapping || noise(cell, 5) > 0.25F)) continue;
            const vec2 shift = by_edge ? vec2{outside(cell)} * 0.28F
                                       : (vec2{noise(cell, 6), noise(cell, 7)} - 0.5F) * 0.4F;
            const vec3 foot = top_of(cell) + vec3{shift.x, 0, shift.y};
            if (!has_room(foot, 0.9F)) continue;
            main_.add_prop(any_of(land_.small_props, noise(cell, 8)),
                           {foot, clockwise(4 * noise(cell, 9))}, by_edge ? 0.7F : 1);
        }
    }

    /// Levels a plot behind the board for each landmark, and builds on it.
    void add_landmarks() {
        const int count = std::min<int>(land_.landmarks.size(), 1 + size_.x / 9);
        for (int i = 0; i < count; ++i) {
            const ivec2 plot{size_.x * (i == 0 ? 7 : 2) / 10, -2};
            for (int k = 0; k < 6; ++k) {
                terrain_[plot + ivec2{k % 3 - 1, -k / 3}] = {Cover::turf, i == 0 ? 0 : 1};
            }
            main_.add_prop(land_.landmarks[i],
                           {top_of(plot) + vec3{0, 0, -0.35F}, clockwise(0.15F - 0.3F * i)}, 0.9F);
            for (const float side : {-0.6F, 0.6F})
                taken_.push_back(top_of(plot) + vec3{side, 0, 0});
        }
    }

    /// They fill the sides of a wide window.
    void add_islets() {
        const vec3 half = -main_.origin + vec3{3.6F * scale_, 0, 0};
        const std::array<vec3, 3> places{{{-half.x - 3, -2.4F, half.z * 0.4F},
                                          {half.x + 3.9F, -3.3F, -half.z * 0.7F},
                                          {-half.x - 7.5F, -6.5F, -half.z - 3}}};
        for (int i = 0; i < std::ssize(places); ++i) {
            Geometry& geometry =
                pieces_.emplace_back(Geometry{.origin = places[i] - vec3{0.5F, 0, 0.5F}});
            Terrain islet({1, 1}, 1);
            for (int k = 0; k < 9; ++k) {
                if (k % 2 == 1 || k == 4 || noise({i, k}, 10) < 0.5F) {
                    islet.columns[k] = {Cover::turf, k > 5 ? -1 : 0};
                }
            }
            add_terrain(geometry, land_, islet);
            geometry.add_prop(land_.large_props[i % land_.large_props.size()],
                              {places[i], clockwise(0.25F)}, 0.9F);
            geometry.add_prop(any_of(land_.small_props, noise({i, 0}, 11)),
                              {places[i] + vec3{0, -0.3F, 1}}, 1);
            for (Face& face : geometry.faces) {  // Haze sets them back.
                face.material.colour =
                    mix(face.material.colour, land_.sky.middle, 0.16F + 0.07F * i);
            }
        }
    }

    void add_clouds() {
        const vec3 half = -main_.origin + vec3{3.6F * scale_, 0, 0};
        const std::array<vec3, 2> places{
            {{size_.x / 2.0F + 1.7F, -6, half.z + 1.2F},  // The waterfall's foot.
             {half.x + 1.5F, -3, -half.z - 7}}};
        drifting_ = {{-half.x - 0.8F, -3.5F, half.z - 0.6F}, {half.x + 4, -5, half.z * 0.3F}};
        Geometry& geometry = pieces_.emplace_back();
        for (int i = 0; i < std::ssize(places) && !land_.clouds.empty(); ++i) {
            geometry.add_prop(land_.clouds[i % land_.clouds.size()], {places[i]}, 0.85F * scale_);
        }
        geometry.occluders.clear();
        geometry.lamps.clear();
    }

    void find_water(Scenery& scenery) const {
        for (int i = 0; i < std::ssize(terrain_.columns); ++i) {
            if (terrain_.columns[i].cover != Cover::water) continue;
            const ivec2 cell = terrain_.cell_of(i);
            const vec3 top = clearing_.corner() + vec3{cell.x + 0.5F, -0.3F, cell.y + 0.5F};
            scenery.ponds.push_back(top);
            if (terrain_.at(cell + ivec2{0, 1}).cover == Cover::none) {
                scenery.waterfalls.push_back(top + vec3{0, 0, 0.5F});
            }
        }
    }

    const Land& land_;
    const Clearing& clearing_;
    ivec2 size_;
    int seed_;
    float scale_;  // Larger boards are seen from further off, so their trees are larger.
    Terrain terrain_;
    Geometry main_;
    std::vector<Geometry> pieces_;
    std::vector<vec3> taken_;
    std::vector<vec3> treetops_;
    std::vector<vec3> drifting_;
};

}  // namespace

Scenery build_island(const Land& land, const Clearing& clearing, Geometry fixtures) {
    return IslandBuilder(land, clearing, std::move(fixtures)).build();
}

}  // namespace snake3d::scene
