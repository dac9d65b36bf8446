// Where a thing stands in the scene, and which way it faces.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace snake3d::scene {

struct Transform {
    glm::vec3 at{0};
    glm::quat facing{1, 0, 0, 0};

    glm::vec3 forward() const { return facing * glm::vec3{0, 0, -1}; }
    glm::vec3 up() const { return facing * glm::vec3{0, 1, 0}; }
};

inline glm::quat facing_of(glm::vec3 forward, glm::vec3 up) {
    return glm::quatLookAt(forward, up);
}

/// A turn about the vertical, in clockwise quarters.
inline glm::quat clockwise(float quarters) {
    return glm::angleAxis(-quarters * glm::half_pi<float>(), glm::vec3{0, 1, 0});
}

/// Raises the front, in quarters.
inline glm::quat pitched_up(float quarters) {
    return glm::angleAxis(quarters * glm::half_pi<float>(), glm::vec3{1, 0, 0});
}

}  // namespace snake3d::scene
