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

    void advance(const Session& session, base::Size window, const Push& push,
                 base::Duration elapsed);

    /// Fits the picture to a new window at once.
    void refit(const Session& session, base::Size window) { rig_.cut_to(shot(session, window)); }
    void next_view();

    scene::Rig& rig() { return rig_; }
    scene::Viewpoint viewpoint() const { return viewpoint_; }
    bool moving() const { return moving_; }

private:
    scene::CameraTarget shot(const Session& session, base::Size window) const;

    scene::Rig rig_;
    scene::Viewpoint viewpoint_ = scene::Viewpoint::classic;
    std::optional<save::TableKey> framed_;  // The board that the camera was set up for.
    bool moving_ = false;
};

}  // namespace snake3d::app
