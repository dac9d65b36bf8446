// A round of a game that is played on a field, with held keys and the mouse.
#pragma once

#include <utility>

#include "snake3d/save/file.hpp"
#include "snake3d/scene/frame/field.hpp"
#include "snake3d/shell/game_screen.hpp"
#include "snake3d/shell/personal_best.hpp"

namespace snake3d::shell {

template <base::Simulation Rules>
class FieldScreen : public GameScreen {
public:
    FieldScreen(Services& services, const GameInfo& info, const scene::Field& field,
                std::string_view land)
        : GameScreen(services, {{info.name}, std::string(land)}),
          own_actions_(info.actions),
          field_(field),
          seed_(services.launch.next_seed()),
          game_(seed_) {}

    base::Status status() const override { return game_.status(); }

    void handle(Change change) override {
        GameScreen::handle(change);
        if (change == Change::closed || change == Change::quitting) record();
        if (change != Change::opened) return;
        best_ = PersonalBest(services_.store.scores().table(table()));
        trace_ready(seed_, field_.size, [&](TraceFields& line) { add_trace_fields(line); });
    }

    bool point(const PointerEvent& pointer) override {
        if (GameScreen::point(pointer)) return true;
        const scene::ViewProjection projection(services_.display.camera.rig.camera(),
                                               services_.display.pixels);
        const auto ground = projection.point_under(pointer.at, 0);
        if (!ground) return false;
        input_.pointer = field_.point_at(*ground);
        if (phase() != Phase::ready) return false;

        // Lets the game follow the mouse before its clock has started.
        Rules rehearsal(seed_);
        rehearsal.tick({.pointer = input_.pointer});
        rehearsal.tick({});  // The picture blends the last two ticks.
        auto state = rehearsal.state();
        state.tick = 0;
        game_ = Rules(seed_, state);
        return true;
    }

protected:
    virtual void add_trace_fields(TraceFields& line) const = 0;
    virtual void show_game(const scene::Stage& stage, const ui::Canvas& canvas,
                           ui::Hud& hud) const = 0;

    const auto& state() const { return game_.state(); }

    static TraceField::Numbers place_of(const base::Body& body) {
        return {base::to_units(body.at.x), base::to_units(body.at.y)};
    }

private:
    bool act(const base::Action& action, const InputEvent& input) override {
        using namespace base::action;
        if (phase() == Phase::over) {
            // Just after a shot, another press is more likely a shot than a choice.
            return action == primary && fired_at_ && ticks() - *fired_at_ < base::ticks_per_second;
        }
        if (!is_among(action, std::array{left, right, primary}) &&
            !is_among(action, own_actions_)) {
            return false;
        }
        pad_ = input.pad;
        if (action == primary) fired_at_ = ticks();
        if (action == primary && phase() == Phase::paused) {
            release_keys();  // The key that ends a pause should not also serve or fire.
        } else {
            input_.presses.push_back(true_to_screen(action));
        }
        run();
        return true;
    }

    /// Seen from behind, the game's left is the screen's right.
    base::Action true_to_screen(const base::Action& action) const {
        using namespace base::action;
        const bool from_behind =
            (services_.display.camera.rig.camera().facing * glm::vec3{1, 0, 0}).x < 0;
        if (!from_behind || (action != left && action != right)) return action;
        return action == left ? right : left;
    }

    void click() override {
        if (phase() != Phase::over) perform(base::action::primary);
    }

    void tick() override {
        if (is_finished()) return;
        for (const base::Action& action : held()) input_.held.push_back(true_to_screen(action));
        for (const base::Cue& cue : game_.tick(std::exchange(input_, {}))) {
            services_.feedback.play(cue, pad_);
        }
        trace_step(state().tick, [&](TraceFields& line) { add_trace_fields(line); });
        best_.follow(services_.feedback, state().score, now());
        if (is_finished()) record();
    }

    void record() {
        if (std::exchange(is_recorded_, true)) return;
        best_.rank = services_.store.save_round({.id = save::fresh_name(),
                                                 .status = save::RoundStatus::ended,
                                                 .table = table(),
                                                 .points = state().score});
    }

    void play_again() override { services_.games.current->start(); }

    scene::CameraTarget camera_target(scene::Viewpoint viewpoint, float aspect) const override {
        return slab_target(field_.cells(), viewpoint, aspect);
    }

    void show(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud) override {
        hud.left = {{tr("Score"), std::to_string(state().score)}};
        if (hud.card) hud.card->lines = {tr("Score {score}", {{"score", state().score}})};
        best_.describe(hud, state().score, now());
        show_game(stage, canvas, hud);
    }

    std::span<const base::Action> own_actions_;
    scene::Field field_;
    base::Seed seed_;
    Rules game_;
    base::Input input_;
    std::optional<int> fired_at_;
    std::optional<int> pad_;  // The seat of the gamepad, while one is played with.
    PersonalBest best_;
    bool is_recorded_ = false;
};

/// A game that is nothing but one kind of screen.
template <class Round>
class SimpleGame : public GameModule {
public:
    SimpleGame(Services& services, GameInfo about)
        : GameModule(std::move(about)), services_(services) {}
    void start() override { services_.show(*this, std::make_shared<Round>(services_, info)); }

    void start_first() override {
        const auto round = std::make_shared<Round>(services_, info);
        if (services_.launch.game.empty()) round->open_title_menu();
        services_.show(*this, round);
    }

private:
    Services& services_;
};

}  // namespace snake3d::shell
