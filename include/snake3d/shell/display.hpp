// The window as screens see it, and what lasts there from one round to the next.
#pragma once

#include "snake3d/save/scores.hpp"
#include "snake3d/scene/camera/rig.hpp"
#include "snake3d/scene/frame/stage.hpp"
#include "snake3d/scene/scenery/scenery.hpp"
#include "snake3d/shell/frame_meter.hpp"
#include "snake3d/shell/settings.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::shell {

/// Which view the player has chosen, and the rig that follows the game in it.
struct CameraControl {
    void next_view() {
        viewpoint = static_cast<scene::Viewpoint>((static_cast<int>(viewpoint) + 1) % view_count);
        rig.reset();
    }

    static constexpr int view_count = static_cast<int>(scene::Viewpoint::chase) + 1;
    std::optional<save::TableId> board;  ///< That it was set up for.
    scene::Viewpoint viewpoint = scene::Viewpoint::classic;
    scene::Rig rig;
};

struct Display {
    bool has_picture() const { return pixels.x > 0 && pixels.y > 0; }
    ui::Canvas canvas_on(scene::Frame& frame, std::string_view land = {}) const {
        return {frame, scene::palette_of(land, settings.theme), settings.text_size / 100.0F};
    }

    const Settings& settings;
    glm::vec2 pixels{0};
    CameraControl camera;
    scene::SceneryCache scenery;
    FrameMeter meter;
};

}  // namespace snake3d::shell
