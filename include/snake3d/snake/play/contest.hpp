// What a series of rounds is played for: a high score, a match, the day's challenge or the Journey.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "snake3d/shell/shell.hpp"
#include "snake3d/snake/rules/game.hpp"

namespace snake3d::snake {

/// How much of a round was the player's own work.
enum class Help : std::uint8_t { none, some, autopilot };

class Contest {
public:
    virtual ~Contest() = default;

    /// Of the next round.
    virtual Setup setup() = 0;

    /// Stored with a round, so that it counts when it is continued. Also names its best replay.
    virtual std::string name() const { return {}; }

    /// Whether a round begins with a countdown.
    virtual bool counts_down() const { return false; }

    /// Called after every frame in play, with the game's clock in seconds.
    virtual void follow(const Game& /*game*/, Help /*help*/, double /*now*/) {}

    /// Called as a round ends. Returns what it has earned for the player's progress.
    virtual save::Progress finish(const Game& /*game*/, Help /*help*/) { return {}; }

    /// Adds the next target, and words the end card if there is one.
    virtual void describe(ui::Hud& hud, const Game& game, double now) const = 0;

    /// An action on the end card. False leaves it its usual meaning.
    virtual bool act(const base::Action& /*action*/) { return false; }
};

}  // namespace snake3d::snake
