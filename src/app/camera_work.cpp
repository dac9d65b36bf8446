#include "snake3d/app/camera_work.hpp"

namespace snake3d::app {
namespace {

using scene::Viewpoint;

constexpr float stick_radians_per_second = 2;

}  // namespace

void CameraWork::advance(const Session& session, base::Size window, const Push& push,
                         base::Duration elapsed) {
    moving_ = false;
    if (window.width == 0 || window.height == 0) return;

    // Another board gets its own usual view; the next round on the same one keeps the player's.
    if (const save::TableKey table = session.table(); table != framed_) {
        framed_ = table;
        viewpoint_ = session.is_retro() ? Viewpoint::top : Viewpoint::classic;
        rig_ = {};
        refit(session, window);
    }

    const auto seconds = static_cast<float>(base::seconds(elapsed));
    rig_.follow(shot(session, window), seconds);
    rig_.fly(push.flight, seconds);
    rig_.look(push.look * stick_radians_per_second * seconds);
    moving_ = rig_.moving() || push.flight != glm::vec3{0} || push.look != glm::vec2{0};
}

void CameraWork::next_view() {
    viewpoint_ = viewpoint_ == Viewpoint::chase
                     ? Viewpoint::classic
                     : static_cast<Viewpoint>(static_cast<int>(viewpoint_) + 1);
    rig_.reset();
}

scene::CameraTarget CameraWork::shot(const Session& session, base::Size window) const {
    const float aspect = static_cast<float>(window.width) / window.height;
    return session.visit(
        [&](const auto& play) { return play.shot(session.now(), viewpoint_, aspect); });
}

}  // namespace snake3d::app
