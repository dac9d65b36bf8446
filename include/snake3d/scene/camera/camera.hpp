// A point of view, and what can be seen from it.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace snake3d::scene {

/// Looks at `target` from `distance` away, along its own -z.
struct Camera {
    glm::vec3 target{0};
    glm::quat facing{1, 0, 0, 0};
    float distance = 1;
    float field_of_view = glm::radians(45.0F);  ///< From the bottom of the window to the top.
    bool orthographic = false;                  ///< Shows the target's plane at the same scale.

    glm::vec3 eye() const { return target + facing * glm::vec3{0, 0, distance}; }
    bool operator==(const Camera&) const = default;
};

/// Turned anticlockwise by `yaw` from looking along -z, then tilted down by `pitch`.
glm::quat looking(float yaw, float pitch);

/// The least angle that turns one facing into the other, in radians.
float angle_between(const glm::quat& a, const glm::quat& b);

/// The part of the window that a subject may fill, as shares of half its width and height.
struct SafeArea {
    float sides = 1;
    float top = 1;
    float bottom = 1;
};

/// `camera`, moved so that the box from `low` to `high` just fits. Its target lies at height 0.
Camera fitted(Camera camera, glm::vec3 low, glm::vec3 high, float aspect, SafeArea area);

/// A camera in a window of some size.
class ViewProjection {
public:
    ViewProjection(const Camera& camera, glm::vec2 pixels);

    const glm::mat4& matrix() const { return matrix_; }

    /// Whether any of a sphere may be in the window.
    bool sees(glm::vec3 centre, float radius) const;

    /// The same for a box with its sides along the axes.
    bool sees_box(glm::vec3 low, glm::vec3 high) const;

    /// The share of the window's height that one unit takes up at that place.
    float scale_at(glm::vec3 point) const;

    /// The pixel that shows a point, unless the point is behind the camera.
    std::optional<glm::vec2> pixel_of(glm::vec3 point) const;

    /// The point at that height under a pixel, unless the pixel shows the sky.
    std::optional<glm::vec3> point_under(glm::vec2 pixel, float height) const;

private:
    glm::vec2 pixels_;
    glm::vec2 zoom_{1};
    glm::mat4 matrix_{1};
};

}  // namespace snake3d::scene
