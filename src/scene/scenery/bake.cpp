// Faces in, a lit mesh out. A face is cut up only where its light changes.
#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "light_field.hpp"
#include "snake3d/scene/scenery/noise.hpp"
#include "snake3d/scene/scenery/scenery.hpp"

namespace snake3d::scene {
namespace {

using glm::ivec2;
using glm::vec2;
using glm::vec3;
using Vertices = std::vector<Scenery::Vertex>;

constexpr float chunk_side = 10;
constexpr float most_samples = 48'000;

/// How far a quad's light may be from the truth, as a share of full brightness. An error shows
/// more on a large quad.
float tolerance(Detail detail, float area) {
    return std::max(0.02F, (detail == Detail::fine ? 0.025F : 0.26F) / std::sqrt(area));
}

/// Quads overlap by this much, or the sky would sparkle through where small ones meet a large one.
constexpr float overlap = 0.002F;

vec3 area_vector(const Face& face) {
    const auto& [a, b, c, d] = face.corners;
    return glm::cross(c - a, d - b) / 2.0F;
}

/// Samples of light to a cell's side: fewer on a larger geometry, so that baking stays quick.
int density_for(const Geometry& geometry) {
    float area = 1;
    for (const Face& face : geometry.faces) area += glm::length(area_vector(face));
    return std::clamp(static_cast<int>(std::lround(std::sqrt(most_samples / area))), 1, 4);
}

class FaceBaker {
public:
    FaceBaker(const Geometry& geometry, const Daylight& light)
        : geometry_(geometry), density_(density_for(geometry)), field_(geometry, light, density_) {}

    void light(const Face& face, vec3 normal) {
        face_ = &face;
        normal_ = normal;
        const auto& [a, b, c, d] = face.corners;
        lengths_ = {glm::distance(a + d, b + c) / 2, glm::distance(a + b, d + c) / 2};
        steps_ = glm::max(ivec2{lengths_ * static_cast<float>(density_) + 0.4F}, 1);
        light_samples();
    }

    /// Adds the face that was last lit.
    void add_quads(Detail detail, Vertices& out) const { split({0, 0}, steps_, detail, out); }

private:
    vec3 point_at(vec2 share) const {
        const auto& [a, b, c, d] = face_->corners;
        return glm::mix(glm::mix(a, b, share.x), glm::mix(d, c, share.x), share.y);
    }

    vec3 colour_at(ivec2 step) const { return colours_[step.y * (steps_.x + 1) + step.x]; }

    void light_samples() {
        const vec3 centre = point_at(vec2{0.5F});
        const float radius = glm::length(lengths_) / 2;
        lamps_.clear();
        for (const Lamp& lamp : geometry_.lamps) {
            if (glm::distance(lamp.at, centre) < lamp.reach + radius) lamps_.push_back(lamp);
        }
        colours_.clear();
        for (int y = 0; y <= steps_.y; ++y) {
            for (int x = 0; x <= steps_.x; ++x) {
                colours_.push_back(glm::min(lit(point_at(vec2{x, y} / vec2{steps_})), 1.0F));
            }
        }
    }

    vec3 lit(vec3 point) const {
        const vec3 colour = to_vector(face_->material.colour);
        if (face_->material.glows) {
            return colour * (0.86F + 0.14F * normal_.y - 0.12F * normal_.x);  // Facets still show.
        }
        // Broad, faint patches keep a wide lawn from looking like paint.
        const float patch = 1.035F - 0.07F * value_noise(vec2{point.x, point.z} / 5.0F, 0);
        vec3 result = colour * patch * field_.light_at(point, normal_);
        for (const Lamp& lamp : lamps_) {
            const float nearness = std::max(0.0F, 1 - glm::distance(lamp.at, point) / lamp.reach);
            result += to_vector(lamp.colour) * (colour + 0.25F) * (0.95F * nearness * nearness);
        }
        return result;
    }

    /// The sample that lies furthest from a blend of the two ends of its row or column.
    std::pair<float, int> worst_along(int axis, ivec2 from, ivec2 to) const {
        std::pair<float, int> worst{0, 0};
        for (int line = from[1 - axis]; line <= to[1 - axis]; ++line) {
            const auto at = [&](int step) {
                return colour_at(axis == 0 ? ivec2{step, line} : ivec2{line, step});
            };
            const vec3 start = at(from[axis]);
            const vec3 slope = (at(to[axis]) - start) / static_cast<float>(to[axis] - from[axis]);
            for (int step = from[axis] + 1; step < to[axis]; ++step) {
                const vec3 gap =
                    glm::abs(at(step) - start - slope * static_cast<float>(step - from[axis]));
                worst = std::max(worst, {std::max({gap.r, gap.g, gap.b}), step});
            }
        }
        return worst;
    }

    void split(ivec2 from, ivec2 to, Detail detail, Vertices& out) const {
        const std::array worst{worst_along(0, from, to), worst_along(1, from, to)};
        const int axis = worst[1].first > worst[0].first ? 1 : 0;
        const vec2 size = lengths_ * vec2{to - from} / vec2{steps_};
        if (worst[axis].first <= tolerance(detail, size.x * size.y)) {
            add_quad(from, to, out);
            return;
        }
        ivec2 first_end = to;
        ivec2 second_start = from;
        first_end[axis] = second_start[axis] = worst[axis].second;
        split(from, first_end, detail, out);
        split(second_start, to, detail, out);
    }

    void add_quad(ivec2 from, ivec2 to, Vertices& out) const {
        std::array<ivec2, 4> steps{from, {to.x, from.y}, to, {from.x, to.y}};
        // Shade looks smoother if the diagonal joins the two corners that are most alike.
        if (glm::distance(colour_at(steps[0]), colour_at(steps[2])) >
            glm::distance(colour_at(steps[1]), colour_at(steps[3]))) {
            std::rotate(steps.begin(), steps.begin() + 1, steps.end());
        }
        for (const ivec2 step : steps) {
            const vec2 outward = glm::sign(vec2{2 * step - from - to});
            const vec3 at = point_at(vec2{step} / vec2{steps_} + outward * overlap / lengths_);
            const glm::u8vec3 colour{colour_at(step) * 255.0F + 0.5F};
            out.push_back({at, uv_of(at), {colour.r, colour.g, colour.b}, {normal_ * 127.0F, 0}});
        }
    }

    /// Finishes are projected along the nearest axis, so they run on from face to face.
    vec2 uv_of(vec3 point) const {
        const vec3 at = (point - geometry_.origin) / static_cast<float>(finish_period);
        const vec3 lean = glm::abs(normal_);
        if (lean.y > 0.7F) return {at.x, at.z};
        return {lean.x > lean.z ? at.z : at.x, -at.y};
    }

    const Geometry& geometry_;
    int density_;
    LightField field_;

    // Of the face in hand.
    const Face* face_ = nullptr;
    vec3 normal_{0};
    vec2 lengths_{0};
    ivec2 steps_{0};
    std::vector<Lamp> lamps_;
    std::vector<vec3> colours_;
};

}  // namespace

Scenery bake(std::span<const Geometry> pieces, const Daylight& light) {
    using Key = std::tuple<Detail, Finish, std::array<int, 3>, std::array<int, 3>>;
    std::map<Key, Vertices> groups;
    for (const Geometry& geometry : pieces) {
        FaceBaker baker(geometry, light);
        for (const Face& face : geometry.faces) {
            const vec3 area = area_vector(face);
            if (glm::length(area) < 1e-5F) continue;
            const vec3 normal = glm::normalize(area);
            const glm::ivec3 axis{normal * 1.0001F};
            const glm::ivec3 place{glm::round(face.corners[0] / chunk_side)};
            baker.light(face, normal);
            for (const Detail detail : {Detail::fine, Detail::coarse}) {
                if (face.only_in.value_or(detail) != detail) continue;
                const Key key{detail,
                              face.material.finish,
                              {axis.x, axis.y, axis.z},
                              {place.x, place.y, place.z}};
                baker.add_quads(detail, groups[key]);
            }
        }
    }

    Scenery scenery;
    std::size_t total = 0;
    for (const auto& group : groups) total += group.second.size();
    scenery.vertices.reserve(total);
    for (auto& [key, vertices] : groups) {
        const auto& [detail, finish, axis, place] = key;
        Scenery::Chunk chunk{.finish = finish,
                             .detail = detail,
                             .normal = {axis[0], axis[1], axis[2]},
                             .low = vertices.front().at,
                             .high = vertices.front().at,
                             .first_quad = static_cast<int>(scenery.vertices.size() / 4),
                             .quad_count = static_cast<int>(vertices.size() / 4)};
        for (const Scenery::Vertex& vertex : std::exchange(vertices, {})) {
            chunk.low = glm::min(chunk.low, vertex.at);
            chunk.high = glm::max(chunk.high, vertex.at);
            scenery.vertices.push_back(vertex);
        }
        scenery.chunks.push_back(chunk);
    }
    return scenery;
}

}  // namespace snake3d::scene
