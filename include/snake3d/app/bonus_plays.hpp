// Breakout and Tank as the session sees them.
#pragma once

#include "snake3d/app/play.hpp"
#include "snake3d/app/trace_fields.hpp"
#include "snake3d/breakout/game.hpp"
#include "snake3d/tank/game.hpp"
#include "snake3d/view/bonus_views.hpp"

namespace snake3d::app {

/// A game on a field, which the mouse can point into.
template <core::Game Rules, core::GameKind Kind, const view::Field& OnField>
struct FieldPlay {
    static constexpr const view::Field& field = OnField;

    explicit FieldPlay(core::Seed with_seed) : seed(with_seed), game(with_seed) {}

    core::Cues tick(const core::Input& input, Trace& trace) {
        if (status().result) return {};
        core::Cues cues = game.tick(input);
        trace.write("step", [&] {
            return step_fields(game.state().tick, fields_of(game.state()), status());
        });
        return cues;
    }

    /// Lets the barrel or the paddle follow the mouse before the clock has started.
    void start_pointing_at(core::Point pointer) {
        Rules rehearsal(seed);
        rehearsal.tick({.pointer = pointer});
        rehearsal.tick({});  // The picture blends the last two ticks.
        auto state = rehearsal.state();
        state.tick = 0;
        game = Rules(seed, state);
    }

    core::Status status() const { return game.status(); }
    store::TableKey table() const { return {.game = Kind}; }
    std::string opening() const {
        return opening_fields(Kind, seed, field.size, fields_of(game.state()));
    }
    scene::Shot shot(double /*now*/, view::Viewpoint viewpoint, float aspect) const {
        return view::slab_shot(field.cells(), viewpoint, aspect);
    }

    core::Seed seed;
    Rules game;
};

struct BreakoutPlay : FieldPlay<breakout::Game, core::GameKind::breakout, view::breakout_field> {
    using FieldPlay::FieldPlay;

    static bool takes(core::Action action);
    void draw(const view::Stage& stage, const view::Canvas& canvas, Phase phase) const;
    void describe(view::Hud& hud, const KeyNames& names, Phase phase) const;
};

struct TankPlay : FieldPlay<tank::Game, core::GameKind::tank, view::tank_field> {
    using FieldPlay::FieldPlay;

    static bool takes(core::Action action);
    void draw(const view::Stage& stage, const view::Canvas& canvas, Phase phase) const;
    void describe(view::Hud& hud, const KeyNames& names, Phase phase) const;
};

static_assert(Play<BreakoutPlay> && Play<TankPlay>);

}  // namespace snake3d::app
