// A round of any game, with what they all share: the clock, pausing, the camera and the trace.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "snake3d/base/game.hpp"
#include "snake3d/shell/services.hpp"
#include "snake3d/shell/title_menu.hpp"

namespace snake3d::shell {

enum class Phase : std::uint8_t { ready, countdown, running, paused, over };

/// What stays the same for the whole of a round.
struct RoundInfo {
    save::TableId table;
    std::string land;  ///< Names the scenery and the tune. Empty leaves them to the theme.
    scene::Viewpoint viewpoint = scene::Viewpoint::classic;
    bool counts_down = false;
};

class GameScreen : public Screen {
public:
    GameScreen(Services& services, RoundInfo info);

    bool press(const InputEvent& input) override;
    bool point(const PointerEvent& pointer) override;
    void handle(Change change) override;
    void advance(base::Duration elapsed) override;
    std::optional<base::Duration> idle_timeout() const override;
    void draw(scene::Frame& frame) override;
    std::optional<base::Music> music() const override;
    bool has_scene() const override { return true; }

    /// Stands the program's name and cards round the board, until the round starts.
    void open_title_menu();

    Phase phase() const { return phase_; }
    virtual base::Status status() const = 0;
    const save::TableId& table() const { return info_.table; }

protected:
    // What each game supplies.

    /// False if it has no use for the action, which then gets its usual meaning.
    virtual bool act(const base::Action& meaning, const InputEvent& input) = 0;
    virtual void tick() = 0;
    virtual void play_again() = 0;
    virtual scene::CameraTarget camera_target(scene::Viewpoint viewpoint, float aspect) const = 0;
    /// Draws the scene, and adds the game's own words to `hud`.
    virtual void show(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud) = 0;

    virtual bool is_finished() const { return status().result.has_value(); }
    /// Nobody is steering, so nothing is lost by playing on unseen.
    virtual bool is_watched() const { return false; }

    virtual int voices() const { return base::max_voices; }
    virtual void run();
    virtual void pause();
    virtual void click();

    bool is_under_way() const { return phase_ == Phase::countdown || phase_ == Phase::running; }
    bool is_at_title_menu() const { return title_menu_ && phase_ == Phase::ready; }
    bool opens_a_card(const InputEvent& input) {
        return is_at_title_menu() && title_menu_->press(input);
    }

    void enter(Phase phase);
    void check_for_end();
    /// Each writes a line of the trace, with the game's own fields in it.
    using AddFields = std::function<void(TraceFields&)>;
    void trace_ready(base::Seed seed, base::Size size, const AddFields& add_fields);
    void trace_step(std::int64_t tick, const AddFields& add_fields);
    /// Gives `action` the effect that its key would have.
    bool perform(const base::Action& meaning, const InputEvent& input = {});
    std::vector<base::Action> held() const;
    void release_keys() { held_.clear(); }
    int ticks() const { return ticks_; }
    base::Duration since_tick() const { return carry_; }
    /// The game's clock in seconds, between ticks too.
    double now() const { return base::seconds(ticks_ * base::tick_length + carry_); }
    const ui::HudLayout& hud_layout() const { return hud_layout_; }

    Services& services_;

private:
    enum class Drag : std::uint8_t { none, undecided, camera };

    void count_down(base::Duration elapsed);
    void play_for(base::Duration elapsed);
    void move_camera(base::Duration elapsed);
    void refit_camera();

    RoundInfo info_;
    base::Duration countdown_;       // What is left of it.
    base::Duration since_start_{0};  // With the countdown, and without pauses.
    Phase phase_ = Phase::ready;
    int ticks_ = 0;
    base::Duration carry_{0};
    base::Duration in_phase_{0};
    bool just_entered_ = true;
    bool goes_on_when_uncovered_ = false;

    std::map<int, base::Action> held_;  // By an input event's source.
    std::vector<base::Action> taps_;    // Pressed since the last frame, however briefly.
    Drag drag_ = Drag::none;
    glm::vec2 drag_from_{0};
    bool camera_moves_ = false;
    ui::HudLayout hud_layout_;
    std::optional<TitleMenu> title_menu_;
};

}  // namespace snake3d::shell
