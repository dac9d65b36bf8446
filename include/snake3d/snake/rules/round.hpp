// Time around the grid rules: the pace, queued turns, and the grace before a crash.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "snake3d/snake/rules/game.hpp"
#include "snake3d/snake/rules/turn_queue.hpp"

namespace snake3d::snake {

/// How a head is crossing its cell.
struct Course {
    Segment through;
    bool blocked = false;  ///< The step will crash.
};

/// A change of course in the middle of a cell, which the view smooths over.
struct Swerve {
    int tick = 0;
    int step = 0;
    int progress = 0;
    Course from;
    Course to;
    bool tail_stays = false;  ///< The snake had just eaten.
};

struct Meal {
    int tick = 0;
    int step = 0;
    Item item;
    int run = 0;  ///< Meals in quick succession before this one.
};

/// When things last happened to a snake. Effects are drawn from these alone.
struct Moments {
    std::array<std::optional<Swerve>, 2> swerves;
    std::optional<Meal> meal;
    std::optional<int> crashed_at;
};

struct TimedEvent {
    int tick = 0;
    Event event;
};

class Round {
public:
    /// Progress through a cell. At this scale, a tick adds the pace in quarter cells a second.
    static constexpr int step_length = 4 * base::ticks_per_second;
    static constexpr int grace_ticks = 100 / base::tick_ms;
    static constexpr int hold_ticks = 400 / base::tick_ms;

    explicit Round(Game game) : game_(std::move(game)) {}

    /// Queues the turn toward a bearing. False if it was ignored.
    bool steer(int snake, Heading bearing);
    bool steer(int snake, Turn turn);

    /// Sets the next turn of a snake that no person steers.
    void plan(int snake, Turn turn);

    /// Lets one tick pass. Call step() for as long as one is then due.
    void tick();
    bool step_is_due() const;
    Events step();

    /// Goes to another point of the same round, forgetting queued turns and effects.
    void jump_to(Game game, int progress);

    /// Gives the player a whole step, and at least `hold_ticks`, before the next step is due.
    /// For going on after a pause, a rewind or a restart.
    void hold();

    /// Doubles the pace of a lone snake. Only the timing changes.
    void set_dashing(bool dashing) { dashing_ = dashing; }

    void set_speed(int cells_per_second) { speed_ = cells_per_second; }

    /// Goes back to the pace that the rules ask for.
    void reset_speed() { speed_.reset(); }
    /// A relaxed lone snake waits at an obstacle for as long as a turn could save it.
    void set_relaxed(bool relaxed) { relaxed_ = relaxed; }

    const Game& game() const { return game_; }
    const State& state() const { return game_.state(); }
    const Moments& moments(int snake) const { return moments_[snake]; }
    const std::vector<TimedEvent>& recent() const { return recent_; }  ///< Oldest first.
    Course course(int snake) const;
    Turns next_turns() const;

    /// In quarter cells a second.
    int pace() const;
    int progress() const { return progress_; }
    int ticks() const { return ticks_; }
    int stepped_at() const { return stepped_at_; }

    bool is_dashing() const { return dashing_ && state().snake_count() == 1; }

    /// The ticks for which all snakes still stand, after `hold` or a person's swap or jump.
    int hold_left() const { return hold_left_; }

    /// The lone snake is overdue and faces an obstacle: only a turn can save it.
    bool in_grace_period() const;

    /// It is relaxed or peaceful, and stays there until it is steered.
    bool is_waiting() const;

private:
    bool leads_into_neck(int snake, const TurnQueue& queue) const;
    void reorient(int snake);
    TurnQueue kept_turns(int snake) const;
    void change_course(int snake, const TurnQueue& queue);
    void note_meal(int snake, const Item& item);

    Game game_;
    std::optional<int> speed_;
    bool relaxed_ = false;
    bool dashing_ = false;
    std::array<TurnQueue, max_snakes> queues_;
    std::array<bool, max_snakes> guided_{};  // The queued turn is not the player's own.
    std::array<Moments, max_snakes> moments_;
    std::vector<TimedEvent> recent_;
    int hold_left_ = 0;
    int ticks_ = 0;
    int progress_ = 0;
    int stepped_at_ = 0;
    int grace_ticks_used_ = 0;
};

}  // namespace snake3d::snake
