// What the session needs from each game, beyond its rules: its keys, picture, words and trace.
#pragma once

#include <concepts>

#include "snake3d/app/key_names.hpp"
#include "snake3d/app/trace.hpp"
#include "snake3d/store/scores.hpp"
#include "snake3d/view/hud.hpp"
#include "snake3d/view/stage.hpp"

namespace snake3d::app {

enum class Phase : std::uint8_t { ready, running, paused, rewinding, over };

template <class P>
concept Play = requires(P play, const P seen, core::Action action, const core::Input& input,
                        Trace& trace, const view::Stage& stage, const view::Canvas& canvas,
                        view::Hud& hud, const KeyNames& names, Phase phase) {
    /// Whether the action is one of the game's own keys, which also start it.
    { seen.takes(action) } -> std::same_as<bool>;
    { play.tick(input, trace) } -> std::same_as<core::Cues>;
    { seen.status() } -> std::same_as<core::Status>;
    { seen.table() } -> std::same_as<store::TableKey>;
    /// The fields of the trace's `ready` line.
    { seen.opening() } -> std::same_as<std::string>;
    { seen.shot(0.0, view::Viewpoint{}, 1.0F) } -> std::same_as<scene::Shot>;
    seen.draw(stage, canvas, phase);
    /// Adds the game's badges and hints, and words its end card if there is one.
    seen.describe(hud, names, phase);
};

}  // namespace snake3d::app
