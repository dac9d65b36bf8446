// Time around the grid rules: the pace, queued turns, and the grace before a crash.
#pragma once

#include <array>
#include <optional>

#include "snake3d/core/cue.hpp"
#include "snake3d/snake/game.hpp"
#include "snake3d/snake/turn_queue.hpp"

namespace snake3d::snake {

/// What a lone snake does on reaching an obstacle.
enum class Mercy : std::uint8_t { grace, relaxed };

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
    Cell cell = 0;
    int points = 0;
    bool is_food = true;  ///< Not a bonus.
    int run = 0;          ///< Meals in quick succession before this one.
};

/// When things last happened to a snake. Effects are drawn from these alone.
struct Moments {
    std::array<std::optional<Swerve>, 2> swerves;
    std::optional<Meal> meal;
    std::optional<int> crashed_at;
};

class Round {
public:
    /// Progress through a cell. At this scale, a tick adds the pace in quarter cells a second.
    static constexpr int step_length = 4 * core::ticks_per_second;
    static constexpr int grace_ticks = 100 / core::tick_ms;

    explicit Round(const Setup& setup) : Round(setup, Game(setup)) {}
    Round(const Setup& setup, Game game);

    /// Queues the turn toward a bearing. False if it was ignored.
    bool steer(int snake, Heading bearing);
    bool steer(int snake, Turn turn);

    /// Sets the next turn of a snake that no person steers.
    void plan(int snake, Turn turn);

    /// Lets one tick pass. Call step() for as long as one is then due.
    void tick();
    bool step_is_due() const;
    core::Cues step();

    /// Goes to another point of the same round, forgetting queued turns and effects.
    void jump_to(Game game, int progress);

    void set_speed(int cells_per_second) { speed_ = cells_per_second; }

    /// Goes back to the pace that the setup asks for.
    void reset_speed(const Setup& setup);
    void set_mercy(Mercy mercy) { mercy_ = mercy; }

    const Game& game() const { return game_; }
    const Position& position() const { return game_.position(); }
    const Moments& moments(int snake) const { return moments_[snake]; }
    Course course(int snake) const;
    Turns next_turns() const;

    /// In quarter cells a second.
    int pace() const;
    int progress() const { return progress_; }
    int ticks() const { return ticks_; }
    int stepped_at() const { return stepped_at_; }

    /// The lone snake is overdue and faces an obstacle: only a turn can save it.
    bool at_the_brink() const;

    /// Where a snake is heard.
    int pan_of(int snake) const;

private:
    bool can_escape() const;
    TurnQueue kept_turns(int snake) const;
    void change_course(int snake, const TurnQueue& queue);
    core::Cue note_meal(int snake, int points, core::Sound sound);

    Game game_;
    std::optional<int> speed_;
    Mercy mercy_ = Mercy::grace;
    std::array<TurnQueue, max_snakes> queues_;
    std::array<Moments, max_snakes> moments_;
    int ticks_ = 0;
    int progress_ = 0;
    int stepped_at_ = 0;
    int ticks_at_the_brink_ = 0;
};

}  // namespace snake3d::snake
