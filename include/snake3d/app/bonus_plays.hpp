// Breakout and Tank as the session sees them.
#pragma once

#include "snake3d/app/play.hpp"
#include "snake3d/app/trace_fields.hpp"
#include "snake3d/breakout/game.hpp"
#include "snake3d/breakout/view.hpp"
#include "snake3d/tank/game.hpp"
#include "snake3d/tank/view.hpp"

namespace snake3d::app {

/// A game on a field, which the mouse can point into.
template <base::Game Rules, base::GameKind Kind, const scene::Field& OnField>
struct FieldPlay {
    static constexpr const scene::Field& field = OnField;

    explicit FieldPlay(base::Seed with_seed) : seed(with_seed), game(with_seed) {}

    base::Cues tick(const base::Input& input, Trace& trace) {
        if (status().result) return {};
        base::Cues cues = game.tick(input);
        trace.write("step", [&] {
            return step_fields(game.state().tick, fields_of(game.state()), status());
        });
        return cues;
    }

    /// Lets the barrel or the paddle follow the mouse before the clock has started.
    void start_pointing_at(base::Point pointer) {
        Rules rehearsal(seed);
        rehearsal.tick({.pointer = pointer});
        rehearsal.tick({});  // The picture blends the last two ticks.
        auto state = rehearsal.state();
        state.tick = 0;
        game = Rules(seed, state);
    }

    base::Status status() const { return game.status(); }
    save::TableKey table() const { return {.game = Kind}; }
    std::string opening() const {
        return opening_fields(Kind, seed, field.size, fields_of(game.state()));
    }
    scene::CameraTarget shot(double /*now*/, scene::Viewpoint viewpoint, float aspect) const {
        return scene::slab_target(field.cells(), viewpoint, aspect);
    }

    base::Seed seed;
    Rules game;
};

struct BreakoutPlay : FieldPlay<breakout::Game, base::GameKind::breakout, breakout::ground> {
    using FieldPlay::FieldPlay;

    static bool takes(base::Action action);
    void draw(const scene::Stage& stage, const ui::Canvas& canvas, Phase phase) const;
    void describe(ui::Hud& hud, const KeyNames& names, Phase phase) const;
};

struct TankPlay : FieldPlay<tank::Game, base::GameKind::tank, tank::ground> {
    using FieldPlay::FieldPlay;

    static bool takes(base::Action action);
    void draw(const scene::Stage& stage, const ui::Canvas& canvas, Phase phase) const;
    void describe(ui::Hud& hud, const KeyNames& names, Phase phase) const;
};

static_assert(Play<BreakoutPlay> && Play<TankPlay>);

}  // namespace snake3d::app
