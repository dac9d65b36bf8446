// One round of any game, with what they all share: the clock, waiting, pausing and the trace.
#pragma once

#include <optional>
#include <variant>

#include "snake3d/app/bonus_plays.hpp"
#include "snake3d/app/snake_play.hpp"

namespace snake3d::app {

using AnyPlay = std::variant<SnakePlay, BreakoutPlay, TankPlay>;

class Session {
public:
    /// Waits for a key, unless it is only to be watched.
    Session(AnyPlay play, Trace& trace);

    bool takes(base::Action action) const;

    /// One of the game's own keys. It also starts a round that is waiting.
    base::Cues press(base::Press press, Steering steering);

    /// Where the mouse is on the ground. True if that changes a game that is yet to start.
    bool point_at(glm::vec3 place);

    /// Both end a rewind at once.
    void run();
    void pause();
    void start_rewinding();

    /// Moves along a replay, which then goes on or waits as it did.
    template <class Move>
    void move_in_replay(Move move) {
        stop_rewinding();
        move(*snake());
        if (phase_ == Phase::over && !is_finished()) phase_ = Phase::paused;
        check_for_end();
    }

    /// `held` is indexed by Action.
    base::Cues advance(base::Duration elapsed, std::bitset<base::action_count> held);

    /// How long until the picture changes by itself: zero while it moves, nothing if never.
    std::optional<base::Duration> rest(bool calm) const;

    Phase phase() const { return phase_; }

    /// The fire key was pressed a moment ago, so another press is more likely a shot than a choice.
    bool is_being_hammered() const;

    /// Nobody is steering, so nothing is lost by playing on unseen.
    bool is_watched() const { return snake() != nullptr && snake()->driver() != Driver::people; }
    bool is_retro() const {
        return snake() != nullptr && snake()->setup().mode == snake::Mode::retro;
    }
    bool is_assisted() const { return snake() != nullptr && snake()->assisted(); }
    bool is_replay() const { return snake() != nullptr && snake()->driver() == Driver::replay; }

    /// The game's clock in seconds, between ticks too.
    double now() const { return base::seconds(ticks_ * base::tick_length + carry_); }
    base::Status status() const;
    save::TableKey table() const;

    template <class Visitor>
    auto visit(Visitor visitor) const {
        return std::visit(visitor, play_);
    }
    SnakePlay* snake() { return std::get_if<SnakePlay>(&play_); }
    const SnakePlay* snake() const { return std::get_if<SnakePlay>(&play_); }

private:
    void enter(Phase phase);
    void stop_rewinding();
    bool is_finished() const;
    base::Cues play_for(base::Duration elapsed);
    void check_for_end();

    AnyPlay play_;
    Trace* trace_;
    Phase phase_ = Phase::ready;
    base::Input input_;
    int ticks_ = 0;
    std::optional<int> fired_at_;
    base::Duration carry_{0};
    base::Duration in_phase_{0};
    bool just_entered_ = true;
};

}  // namespace snake3d::app
