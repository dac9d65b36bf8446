// A round and its camera, run a frame at a time with no app round them.
#pragma once

#include "snake3d/scene/frame/frame.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::test {

struct ViewOptions {
    scene::Viewpoint viewpoint = scene::Viewpoint::classic;
    bool reduced_motion = false;
};

/// It opens on the waiting view, in a window of 800x600.
class Screening {
public:
    static constexpr int frame_ms = 20;

    explicit Screening(const snake::Setup& setup, ViewOptions options = {});

    void next_frame();

    snake::Round& round() { return round_; }
    int milliseconds() const { return milliseconds_; }
    glm::vec3 head() const;

    /// Only its size, camera and cutaway are set.
    const scene::Frame& frame() const { return frame_; }

private:
    scene::CameraTarget target() const;
    void plan_rivals();
    void set_frame();

    snake::Round round_;
    snake::Look look_;
    snake::Strength strength_;
    ViewOptions options_;
    scene::Rig rig_;
    scene::Frame frame_;
    int milliseconds_ = 0;
};

}  // namespace snake3d::test
