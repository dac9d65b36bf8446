// Which view the player has chosen, and the rig that follows the game in it.
#pragma once

#include <optional>

#include "snake3d/save/scores.hpp"
#include "snake3d/scene/rig.hpp"
#include "snake3d/scene/stage.hpp"

namespace snake3d::shell {

/// It outlives a round, so that the next one on the same board keeps the player's view.
struct CameraControl {
    void next_view() {
        viewpoint = viewpoint == scene::Viewpoint::chase
                        ? scene::Viewpoint::classic
                        : static_cast<scene::Viewpoint>(static_cast<int>(viewpoint) + 1);
        rig.reset();
    }

    std::optional<save::TableId> board;  ///< That it was set up for.
    scene::Viewpoint viewpoint = scene::Viewpoint::classic;
    scene::Rig rig;
};

}  // namespace snake3d::shell
