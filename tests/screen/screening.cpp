#include "screen/screening.hpp"

#include "snake3d/snake/view/sight.hpp"

namespace snake3d::test {

Screening::Screening(const snake::Setup& setup, ViewOptions options)
    : round_(snake::Game(setup)), look_(preset(setup.mode).look), options_(options) {
    frame_.size = {800, 600};
    rig_.cut_to(target());
    set_frame();
}

void Screening::next_frame() {
    milliseconds_ += frame_ms;
    while (round_.ticks() < milliseconds_ / base::tick_ms) {
        round_.tick();
        while (round_.step_is_due()) round_.step();
    }
    rig_.follow(target(), frame_ms / 1000.0F);
    set_frame();
}

glm::vec3 Screening::head() const {
    return snake::head_middle(round_, milliseconds_ / 1000.0);
}

scene::CameraTarget Screening::target() const {
    const snake::SnakeScene scene{.round = round_,
                                  .look = look_,
                                  .waiting = milliseconds_ == 0,
                                  .reduced_motion = options_.reduced_motion};
    return camera_target(scene, milliseconds_ / 1000.0, options_.viewpoint, 4.0F / 3);
}

void Screening::set_frame() {
    frame_.camera = rig_.camera();
    frame_.cutaway = snake::cutaway_for(*round_.state().board, frame_.camera.eye(), head());
}

}  // namespace snake3d::test
