#include "snake3d/scene/camera/orbit.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "snake3d/scene/frame/easing.hpp"

namespace snake3d::scene {
namespace {

constexpr float draw_back_seconds = 0.5F;
constexpr float return_agility = 14;
constexpr float top_return_speed = 10;

glm::vec3 nearest_axis(glm::vec3 way) {
    const glm::vec3 size = glm::abs(way);
    const int longest = size.y >= std::max(size.x, size.z) ? 1 : size.x >= size.z ? 0 : 2;
    glm::vec3 axis{0};
    axis[longest] = glm::sign(way[longest]);
    return axis;
}

}  // namespace

void Orbit::turn(const Camera& home, glm::vec2 angles) {
    if (angles == glm::vec2{0}) return;
    // A turntable about one of the solid's own axes keeps its edges upright.
    if (offset_.x == 0) axis_ = nearest_axis(home.facing * glm::vec3{0, 1, 0});
    held_ = true;
    const float elevation = std::asin(glm::dot(home.facing * glm::vec3{0, 0, 1}, axis_));
    offset_.x = std::remainder(offset_.x + angles.x, glm::two_pi<float>());
    offset_.y = std::clamp(offset_.y + angles.y, -glm::half_pi<float>() - elevation,
                           glm::half_pi<float>() - elevation);
}

void Orbit::zoom(float factor) {
    if (factor == 1) return;
    held_ = true;
    offset_.z = std::clamp(offset_.z + std::log(factor), -0.9F, 0.7F);
}

void Orbit::advance(float seconds) {
    if (held_) {
        offset_.w = std::min(1.0F, offset_.w + seconds / draw_back_seconds);
        return;
    }
    const float length = glm::length(offset_);
    const float left =
        std::max(length * std::exp(-return_agility * seconds), length - top_return_speed * seconds);
    offset_ *= left < 0.002F ? 0 : left / length;
}

Camera Orbit::applied_to(Camera home, float whole_distance) const {
    const float drawn_back = ease_in_out(offset_.w);
    home.facing = glm::angleAxis(-offset_.x, axis_) * home.facing * looking(0, offset_.y);
    home.target *= 1 - drawn_back;
    home.distance = glm::mix(home.distance, whole_distance, drawn_back) * std::exp(offset_.z);
    return home;
}

}  // namespace snake3d::scene
