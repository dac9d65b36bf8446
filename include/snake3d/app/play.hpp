// What the session needs from each game, beyond its rules: its keys, picture, words and trace.
#pragma once

#include <concepts>

#include "snake3d/app/key_names.hpp"
#include "snake3d/app/trace.hpp"
#include "snake3d/save/scores.hpp"
#include "snake3d/scene/stage.hpp"
#include "snake3d/ui/hud.hpp"

namespace snake3d::app {

enum class Phase : std::uint8_t { ready, running, paused, rewinding, over };

template <class P>
concept Play = requires(P play, const P seen, base::Action action, const base::Input& input,
                        Trace& trace, const scene::Stage& stage, const ui::Canvas& canvas,
                        ui::Hud& hud, const KeyNames& names, Phase phase) {
    /// Whether the action is one of the game's own keys, which also start it.
    { seen.takes(action) } -> std::same_as<bool>;
    { play.tick(input, trace) } -> std::same_as<base::Cues>;
    { seen.status() } -> std::same_as<base::Status>;
    { seen.table() } -> std::same_as<save::TableKey>;
    /// The fields of the trace's `ready` line.
    { seen.opening() } -> std::same_as<std::string>;
    { seen.shot(0.0, scene::Viewpoint{}, 1.0F) } -> std::same_as<scene::CameraTarget>;
    seen.draw(stage, canvas, phase);
    /// Adds the game's badges and hints, and words its end card if there is one.
    seen.describe(hud, names, phase);
};

}  // namespace snake3d::app
