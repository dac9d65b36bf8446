// The camera in motion: it eases toward the game's target, and the player moves it from there.
#pragma once

#include <limits>
#include <optional>

#include "snake3d/scene/camera/camera.hpp"
#include "snake3d/scene/camera/orbit.hpp"

namespace snake3d::scene {

/// How a game would like to be seen.
struct CameraTarget {
    Camera camera;
    glm::vec2 reach{1};   ///< How far from the origin, in x and z, the target may wander.
    float fly_speed = 1;  ///< Units a second.
    float agility = 8;    ///< The higher, the sooner the camera catches up.
    float top_speed = std::numeric_limits<float>::max();  ///< Of turning, in radians a second.
    float slack = 0;  ///< The camera does not turn for less than this angle.

    /// If set, there is no floor, but a solid at the origin, all of which shows from this far.
    float whole_distance = 0;
    std::optional<glm::vec3> subject;  ///< It stays in the window, even if the camera must jump.
    float aspect = 1;
    bool free_orbit = false;  ///< Play stands still, so the player may look all round the solid.
};

class Rig {
public:
    /// Goes straight to a target, keeping the player's adjustments.
    void cut_to(const CameraTarget& target);
    void follow(const CameraTarget& target, float seconds);

    /// `way` is x to the right, y up and z along the line of sight, each from -1 to 1.
    void fly(glm::vec3 way, float seconds);

    /// Swings round the target, in radians: x to look further right, y further down.
    void look(glm::vec2 angles);
    void zoom(float notches);

    /// Eases away the player's adjustments.
    void reset();

    Camera camera() const;
    bool moving() const { return moving_ || orbit_.moving(); }

    /// How many quarter turns clockwise the top of the screen is from the board's far side.
    int quarter_turns() const { return quarter_turns_; }

private:
    bool on_solid() const { return target_.whole_distance > 0; }
    void keep_subject_in_view(glm::vec3 subject);
    void keep_in_bounds();

    CameraTarget target_;
    Camera leading_;  // Two stages of easing, so that a move starts as gently as it ends.
    Camera eased_;
    glm::vec3 shift_{0};
    glm::vec2 swing_{0};
    float dolly_ = 0;
    Orbit orbit_;
    int quarter_turns_ = 0;
    bool moving_ = false;
};

}  // namespace snake3d::scene
