#include "screen/screening.hpp"

#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/view/camera/sight.hpp"

namespace snake3d::test {

Screening::Screening(const snake::Setup& setup, ViewOptions options)
    : round_(snake::Game(setup)),
      look_(preset(setup.mode).look),
      strength_(setup.strength),
      options_(options) {
    frame_.size = {800, 600};
    plan_rivals();
    rig_.cut_to(target());
    set_frame();
}

void Screening::next_frame() {
    milliseconds_ += frame_ms;
    while (round_.ticks() < milliseconds_ / base::tick_ms) {
        round_.tick();
        while (round_.step_is_due()) {
            round_.step();
            plan_rivals();
        }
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

void Screening::plan_rivals() {
    const snake::State& state = round_.state();
    for (int i = round_.game().rules().people; i < state.snake_count() && !state.result; ++i) {
        if (!state.snakes[i].crash) round_.plan(i, ai::rival_turn(state, i, strength_));
    }
}

void Screening::set_frame() {
    frame_.camera = rig_.camera();
    frame_.cutaway = snake::cutaway_for(*round_.state().board, frame_.camera.eye(), head());
}

}  // namespace snake3d::test
