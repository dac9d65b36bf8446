#include "snake3d/snake/view/camera/sight.hpp"

#include <algorithm>
#include <cmath>

#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/snake/view/creature/snake_path.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;

constexpr float cutaway_radius = 3.6F;
constexpr float cone_radius = 3.6F;

/// The hole's rim is dithered, so only this share of its radius counts as clear.
constexpr float clear_share = 0.75F;

/// A solid in the space where a block reaches from its place to its place plus one.
struct Grid {
    explicit Grid(const Board& board)
        : solid(*board.solid()),
          origin(vector_of(board.in_scene({})) / 2.0F - 0.5F),
          low(vector_of(solid.low())),
          high(low + vector_of(solid.size())) {}

    bool has(glm::ivec3 at) const { return solid.has({at.x, at.y, at.z}); }

    /// How far a ray goes before it is `margin` past the last of the blocks.
    float exit(vec3 from, vec3 way, float margin) const {
        const vec3 room =
            glm::mix(from - low, high - from, glm::greaterThan(way, vec3{0})) + margin;
        const vec3 lengths = room / glm::max(glm::abs(way), 1e-6F);
        return std::min({lengths.x, lengths.y, lengths.z});
    }

    const Solid& solid;
    vec3 origin;  ///< In the scene.
    vec3 low;
    vec3 high;
};

int index_of_least(vec3 v) {
    if (v.x < std::min(v.y, v.z)) return 0;
    return v.y < v.z ? 1 : 2;
}

/// How far a block's centre is inside a cone round the line of sight, which is wide enough for the
/// two cells ahead of the head. Its tip leaves out the ground that the head lies on.
float depth_in_cone(vec3 block, vec3 way) {
    const float along = glm::dot(block, way);
    return std::min(cone_radius, 1 + along) - glm::distance(block, way * along);
}

}  // namespace

vec3 head_middle(const Round& round, double now) {
    const Transform head = SnakePath(round, 0, now).head();
    return head.at + head.up() * 0.4F;
}

scene::Cutaway cutaway_for(const Board& board, vec3 eye, vec3 point) {
    if (board.solid() == nullptr) return {};
    const Grid grid(board);
    const vec3 from = point - grid.origin;
    const vec3 way = glm::normalize(eye - point);
    const float length = std::min(glm::distance(eye, point), grid.exit(from, way, cone_radius));

    // The blocks round the line of sight, in square slices across its main axis.
    constexpr int side = 9;
    const int axis = index_of_least(-glm::abs(way));
    const float stride = 1 / std::abs(way[axis]);
    float depth = 0;
    for (int slice = 0; slice * stride < length && depth < 1; ++slice) {
        const glm::ivec3 middle{glm::floor(from + way * (slice * stride))};
        for (int i = 0; i < side * side; ++i) {
            glm::ivec3 at = middle;
            at[(axis + 1) % 3] += i % side - side / 2;
            at[(axis + 2) % 3] += i / side - side / 2;
            if (grid.has(at)) depth = std::max(depth, depth_in_cone(vec3{at} + 0.5F - from, way));
        }
    }
    return {point, cutaway_radius * scene::ease_in_out(depth)};
}

Sight::Sight(const Board& board, const scene::Frame& frame)
    : board_(&board),
      projection_(frame.camera, frame.size),
      window_{{0, 0}, frame.size},
      eye_(frame.camera.eye()),
      cutaway_(frame.cutaway) {}

bool Sight::shows(vec3 point) const {
    const auto pixel = projection_.pixel_of(point);
    if (!pixel || !window_.contains(*pixel)) return false;
    if (board_->solid() == nullptr) return true;

    // Amanatides and Woo's walk through each cube that the ray to the eye crosses.
    const Grid grid(*board_);
    const vec3 from = point - grid.origin;
    const vec3 way = glm::normalize(eye_ - point);
    const float length = std::min(glm::distance(eye_, point), grid.exit(from, way, 0));
    const vec3 stride = 1.0F / glm::max(glm::abs(way), 1e-6F);
    glm::ivec3 at{glm::floor(from)};
    vec3 crossing = glm::abs(vec3{at} + glm::step(0.0F, way) - from) * stride;
    for (float gone = 0; gone < length;) {
        const int axis = index_of_least(crossing);
        const bool was_inside = grid.has(at);
        gone = crossing[axis];
        crossing[axis] += stride[axis];
        at[axis] += way[axis] < 0 ? -1 : 1;
        // Only the faces that are turned toward the eye are drawn.
        if (!was_inside || grid.has(at)) continue;
        vec3 normal{0};
        normal[axis] = way[axis];
        if (!is_cut_away(point + way * gone, normal)) return false;
    }
    return true;
}

glm::vec2 Sight::direction(vec3 from, vec3 move) const {
    const glm::vec4 at = projection_.matrix() * glm::vec4{from, 1};
    const glm::vec4 change = projection_.matrix() * glm::vec4{move, 0};
    const glm::vec2 way = (glm::vec2{change} * at.w - glm::vec2{at} * change.w) * window_.size;
    return glm::normalize(glm::vec2{way.x, 1e-6F - way.y});
}

bool Sight::is_cut_away(vec3 point, vec3 normal) const {
    const vec3 axis = glm::normalize(eye_ - cutaway_.point);
    const float along = glm::dot(point - cutaway_.point, axis);
    const float aside = glm::distance(point, cutaway_.point + axis * along);
    // The hole is a cone with its tip at the eye, so it shows as a circle.
    const float radius = cutaway_.radius * (1 - along / glm::distance(eye_, cutaway_.point));
    return glm::dot(point - cutaway_.point, normal) > 0 && aside < radius * clear_share;
}

}  // namespace snake3d::snake
