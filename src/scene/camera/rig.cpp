#include "snake3d/scene/camera/rig.hpp"

#include <algorithm>
#include <cmath>

namespace snake3d::scene {
namespace {

constexpr float quarter_turn = glm::radians(90.0F);
constexpr float lowest_pitch = glm::radians(12.0F);
constexpr float lowest_eye = 1.5F;
constexpr float nearest = 2.5F;
constexpr float view_share = 0.95F;  ///< Of the window, within which a subject stays.

/// In play on a solid. Past this, the arrows would no longer mean what they show.
constexpr float widest_swing = glm::radians(18.0F);
constexpr float swing_speed = glm::radians(45.0F);
constexpr float orbit_speed = glm::radians(110.0F);

/// A view near the diagonal keeps its arrows until it is this far past it, in quarter turns.
constexpr float hysteresis = 0.08F;

float pitch_of(const glm::quat& facing) {
    return std::atan2((facing * glm::vec3{0, 0, 1}).y, (facing * glm::vec3{0, 1, 0}).y);
}

Camera eased(Camera from, const Camera& to, float amount) {
    from.target = glm::mix(from.target, to.target, amount);
    from.facing = glm::normalize(glm::slerp(from.facing, to.facing, amount));
    // Easing the visible height, not the distance, keeps the subject's size as the lens changes.
    const auto height = [](const Camera& c) { return c.distance * std::tan(c.field_of_view / 2); };
    const float visible = glm::mix(height(from), height(to), amount);
    from.field_of_view = glm::mix(from.field_of_view, to.field_of_view, amount);
    from.distance = visible / std::tan(from.field_of_view / 2);
    from.orthographic = to.orthographic;
    return from;
}

/// `from`, turned toward `to` by at most `angle`.
glm::quat turned_toward(const glm::quat& from, const glm::quat& to, float angle) {
    const float gap = angle_between(from, to);
    return gap <= angle ? to : glm::normalize(glm::slerp(from, to, angle / gap));
}

bool look_alike(const Camera& a, const Camera& b) {
    constexpr glm::vec3 aside{1, 1, 0};
    const float gap = glm::distance(a.eye(), b.eye()) + glm::distance(a.target, b.target) +
                      glm::distance(a.facing * aside, b.facing * aside) * a.distance;
    return gap < a.distance / 1000;
}

}  // namespace

void Rig::cut_to(const CameraTarget& target) {
    target_ = target;
    leading_ = eased_ = target.camera;
    moving_ = false;
    if (!target.free_orbit) orbit_ = {};
    keep_in_bounds();
}

void Rig::follow(const CameraTarget& target, float seconds) {
    target_ = target;
    const float amount = 1 - std::exp(-2 * target.agility * seconds);
    Camera goal = target.camera;
    goal.facing = turned_toward(goal.facing, leading_.facing, target.slack);
    const glm::quat before = leading_.facing;
    leading_ = eased(leading_, goal, amount);
    leading_.facing = turned_toward(before, leading_.facing, target.top_speed * seconds);
    eased_ = eased(eased_, leading_, amount);
    if (target.subject) keep_subject_in_view(*target.subject);
    moving_ = !look_alike(eased_, goal);
    if (!moving_) leading_ = eased_ = goal;
    if (!target.free_orbit) orbit_.release();
    orbit_.advance(seconds);
    keep_in_bounds();
}

void Rig::fly(glm::vec3 way, float seconds) {
    if (target_.free_orbit) {
        orbit_.turn(eased_, glm::vec2{-way.x, way.z} * orbit_speed * seconds);
        orbit_.zoom(std::exp(way.y * seconds));
        return;
    }
    const glm::vec3 travel = way * target_.fly_speed * seconds;
    if (on_solid()) {
        swing_ += glm::vec2{-way.x, way.y} * swing_speed * seconds;
    } else {
        // The target stays on the ground: rising carries it on along the line of sight.
        const Camera now = camera();
        const glm::vec3 backward = now.facing * glm::vec3{0, 0, 1};
        const float rise = std::max(travel.y, std::min(0.0F, lowest_eye - now.eye().y));
        shift_ += now.facing * glm::vec3{travel.x, 0, 0} - backward * (rise / backward.y);
        shift_.y = 0;
        dolly_ += rise / backward.y;
    }
    dolly_ -= travel.z;
    keep_in_bounds();
}

void Rig::look(glm::vec2 angles) {
    if (target_.free_orbit) {
        orbit_.turn(eased_, angles);
        return;
    }
    swing_ += angles;
    keep_in_bounds();
}

void Rig::zoom(float notches) {
    const float factor = std::pow(0.9F, notches);
    if (target_.free_orbit) {
        orbit_.zoom(factor);
        return;
    }
    dolly_ = (eased_.distance + dolly_) * factor - eased_.distance;
    keep_in_bounds();
}

void Rig::reset() {
    leading_ = eased_ = camera();
    orbit_ = {};
    shift_ = glm::vec3{0};
    swing_ = glm::vec2{0};
    dolly_ = 0;
    quarter_turns_ = 0;
    moving_ = true;
}

Camera Rig::camera() const {
    Camera camera = eased_;
    const glm::quat yaw = looking(-swing_.x, 0);
    const glm::quat pitch = looking(0, swing_.y);
    camera.facing = (on_solid() ? camera.facing * yaw : yaw * camera.facing) * pitch;
    camera.target += shift_;
    camera.distance += dolly_;
    return on_solid() ? orbit_.applied_to(camera, target_.whole_distance) : camera;
}

void Rig::keep_subject_in_view(glm::vec3 subject) {
    const glm::vec3 seen = glm::conjugate(eased_.facing) * (subject - eased_.target);
    const float nearness = std::min(seen.z, eased_.distance / 2);
    const glm::vec2 edge = glm::vec2{target_.aspect, 1} * view_share *
                           std::tan(eased_.field_of_view / 2) * (eased_.distance - nearness);
    const glm::vec3 allowed{glm::clamp(glm::vec2{seen}, -edge, edge), nearness};
    eased_.target += eased_.facing * (seen - allowed);
    leading_.target += eased_.facing * (seen - allowed);
}

void Rig::keep_in_bounds() {
    float closest = eased_.distance / 3;
    if (on_solid()) {
        swing_ = glm::clamp(swing_, -widest_swing, widest_swing);
    } else {
        const float base_pitch = pitch_of(eased_.facing);
        const float pitch = std::clamp(base_pitch + swing_.y, lowest_pitch, quarter_turn);
        swing_.y = pitch - base_pitch;

        // With its target on the board, the camera cannot get lost.
        const glm::vec3 reach{target_.reach.x, 0, target_.reach.y};
        const glm::vec3 none{0};
        shift_ = glm::clamp(shift_, glm::min(-reach - eased_.target, none),
                            glm::max(reach - eased_.target, none));
        closest = std::max(nearest, lowest_eye / std::sin(pitch));

        const float quarters = swing_.x / quarter_turn;
        if (std::abs(quarters - quarter_turns_) > 0.5F + hysteresis) {
            quarter_turns_ = static_cast<int>(std::lround(quarters));
        }
    }
    const float farthest = std::max(closest, 2 * eased_.distance + glm::length(target_.reach));
    dolly_ = std::clamp(eased_.distance + dolly_, closest, farthest) - eased_.distance;
}

}  // namespace snake3d::scene
