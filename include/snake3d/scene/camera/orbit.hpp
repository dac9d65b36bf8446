// A look round a whole solid while play stands still, and the way back from it.
#pragma once

#include <glm/vec4.hpp>

#include "snake3d/scene/camera/camera.hpp"

namespace snake3d::scene {

class Orbit {
public:
    /// Turns from the view `home`, in radians: x to look further right, y further down.
    void turn(const Camera& home, glm::vec2 angles);

    /// Multiplies the distance.
    void zoom(float factor);

    /// Starts back toward the home view, which takes under half a second.
    void release() { held_ = false; }
    void advance(float seconds);

    /// `home` as the orbit has moved it. All of the solid shows from `whole_distance`.
    Camera applied_to(Camera home, float whole_distance) const;
    bool moving() const { return held_ ? offset_.w < 1 : offset_ != glm::vec4{0}; }

private:
    glm::vec4 offset_{0};  // Yaw, pitch, the zoom's logarithm, and how far it has drawn back.
    glm::vec3 axis_{0, 1, 0};
    bool held_ = false;
};

}  // namespace snake3d::scene
