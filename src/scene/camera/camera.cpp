#include "snake3d/scene/camera/camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

namespace snake3d::scene {

glm::quat looking(float yaw, float pitch) {
    return glm::angleAxis(yaw, glm::vec3{0, 1, 0}) * glm::angleAxis(-pitch, glm::vec3{1, 0, 0});
}

float angle_between(const glm::quat& a, const glm::quat& b) {
    const glm::quat turn = glm::conjugate(a) * b;
    return 2 * std::atan2(glm::length(glm::vec3{turn.x, turn.y, turn.z}), std::abs(turn.w));
}

Camera fitted(Camera camera, glm::vec3 low, glm::vec3 high, float aspect, SafeArea area) {
    const float slope = std::tan(camera.field_of_view / 2);
    const float side = slope * aspect * area.sides;
    const float top = slope * area.top;
    const float bottom = slope * area.bottom;
    const glm::vec3 centre{(low.x + high.x) / 2, 0, (low.z + high.z) / 2};

    // Push each of the view's planes against the box; the camera goes where they meet.
    float by_width = 0;
    float upper = 0;
    float lower = 0;
    for (int i = 0; i < 8; ++i) {
        const glm::vec3 corner = glm::mix(low, high, glm::bvec3{i & 1, i & 2, i & 4});
        const glm::vec3 seen = glm::conjugate(camera.facing) * (corner - centre);
        const float nearness = camera.orthographic ? 0 : seen.z;
        by_width = std::max(by_width, std::abs(seen.x) / side + nearness);
        upper = std::max(upper, seen.y + top * nearness);
        lower = std::max(lower, -seen.y + bottom * nearness);
    }
    const float distance = std::max(by_width, (upper + lower) / (top + bottom));
    const float lift = (upper - lower + (bottom - top) * distance) / 2;

    const glm::vec3 eye = centre + camera.facing * glm::vec3{0, lift, distance};
    const glm::vec3 forward = camera.facing * glm::vec3{0, 0, -1};
    const float to_ground = eye.y / -forward.y;
    camera.target = eye + forward * to_ground;
    camera.distance = camera.orthographic ? distance : to_ground;
    return camera;
}

ViewProjection::ViewProjection(const Camera& camera, glm::vec2 pixels) : pixels_(pixels) {
    const float aspect = pixels.x / pixels.y;
    constexpr float widest_scene = 1800;
    const float near_plane = camera.distance / 20;
    const float far_plane = camera.distance * 2 + 400;
    const float half = camera.distance * std::tan(camera.field_of_view / 2);
    const glm::mat4 projection =
        camera.orthographic
            ? glm::ortho(-half * aspect, half * aspect, -half, half, -far_plane, far_plane)
            : glm::perspective(camera.field_of_view, aspect, near_plane, far_plane + widest_scene);
    zoom_ = {projection[0][0], projection[1][1]};
    matrix_ =
        glm::translate(projection * glm::mat4_cast(glm::conjugate(camera.facing)), -camera.eye());
}

bool ViewProjection::sees(glm::vec3 centre, float radius) const {
    const glm::vec4 clip = matrix_ * glm::vec4{centre, 1};
    const glm::vec2 limit = clip.w + radius * (zoom_ + 1.0F);
    return std::abs(clip.x) <= limit.x && std::abs(clip.y) <= limit.y;
}

bool ViewProjection::sees_box(glm::vec3 low, glm::vec3 high) const {
    const glm::mat4 rows = glm::transpose(matrix_);
    const std::array sides{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                           rows[3] - rows[1]};
    return std::ranges::all_of(sides, [&](glm::vec4 side) {
        const glm::bvec3 inward = glm::greaterThan(glm::vec3{side}, glm::vec3{0});
        return glm::dot(side, glm::vec4{glm::mix(low, high, inward), 1}) >= 0;
    });
}

float ViewProjection::scale_at(glm::vec3 point) const {
    return zoom_.y / (2 * std::max((matrix_ * glm::vec4{point, 1}).w, 0.01F));
}

std::optional<glm::vec2> ViewProjection::pixel_of(glm::vec3 point) const {
    const glm::vec4 clip = matrix_ * glm::vec4{point, 1};
    if (clip.w <= 0) return std::nullopt;
    return (glm::vec2{clip.x, -clip.y} / clip.w + 1.0F) * pixels_ / 2.0F;
}

std::optional<glm::vec3> ViewProjection::point_under(glm::vec2 pixel, float height) const {
    const glm::vec2 spot = pixel / pixels_ * 2.0F - 1.0F;
    const glm::mat4 inverse = glm::inverse(matrix_);
    const auto at_depth = [&](float depth) {
        const glm::vec4 point = inverse * glm::vec4{spot.x, -spot.y, depth, 1};
        return glm::vec3{point} / point.w;
    };
    const glm::vec3 origin = at_depth(-1);
    const glm::vec3 ray = at_depth(0.9F) - origin;
    if (ray.y >= 0) return std::nullopt;
    return origin + ray * ((height - origin.y) / ray.y);
}

}  // namespace snake3d::scene
