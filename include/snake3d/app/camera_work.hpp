// Which view the player has chosen, and the rig that follows the game in it.
#pragma once

#include <optional>

#include "snake3d/app/session.hpp"
#include "snake3d/scene/rig.hpp"

namespace snake3d::app {

class CameraWork {
public:
    /// What the player is holding down.
    struct Push {
        glm::vec3 flight{0};  ///< As for scene::Rig::fly.
        glm::vec2 look{0};    ///< A stick, from -1 to 1.
    };

    void advance(const Session& session, core::Size window, const Push& push,
                 core::Duration elapsed);

    /// Fits the picture to a new window at once.
    void refit(const Session& session, core::Size window) { rig_.cut_to(shot(session, window)); }
    void next_view();

    scene::Rig& rig() { return rig_; }
    view::Viewpoint viewpoint() const { return viewpoint_; }
    bool moving() const { return moving_; }

private:
    scene::Shot shot(const Session& session, core::Size window) const;

    scene::Rig rig_;
    view::Viewpoint viewpoint_ = view::Viewpoint::classic;
    std::optional<store::TableKey> framed_;  // The board that the camera was set up for.
    bool moving_ = false;
};

}  // namespace snake3d::app
