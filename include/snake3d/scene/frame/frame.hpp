// One picture as plain records. The view writes it, the renderer draws it, and tests read it.
#pragma once

#include <memory>
#include <vector>

#include "snake3d/scene/camera/camera.hpp"
#include "snake3d/scene/frame/instance.hpp"
#include "snake3d/scene/frame/mark.hpp"
#include "snake3d/scene/scenery/sky.hpp"

namespace snake3d::scene {

struct Scenery;

/// Fades the scenery that stands between the eye and a point. Faces that the point lies in front
/// of, such as the ground under it, are spared.
struct Cutaway {
    glm::vec3 point{0};
    float radius = 0;  ///< Of the opening, measured at the point. At 0 nothing is cut.

    bool operator==(const Cutaway&) const = default;
};

struct Frame {
    glm::ivec2 size{0};
    Camera camera;
    Sky sky;
    glm::vec3 sun{0, 1, 0};  ///< Toward the light.
    float brightness = 1;    ///< Dims the scene, but not the overlay, at no cost per pixel.
    glm::vec3 focus{0};      ///< Cast shadows are needed within `focus_radius` of here.
    float focus_radius = 1;
    std::shared_ptr<const Scenery> scenery;
    /// Adds light that goes round with the camera to the baked light, so that a solid shows its
    /// shape from every side.
    bool shows_relief = false;
    Cutaway cutaway;
    std::vector<Instance> instances;
    std::vector<Instance> silhouettes;  ///< Drawn in flat `colour`, only where scenery hides them.
    std::vector<Mark> overlay;          ///< Back to front.
};

}  // namespace snake3d::scene
