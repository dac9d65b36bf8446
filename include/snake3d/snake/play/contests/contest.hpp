// What a round is played for: a high score, a match, the day's challenge or the Journey.
#pragma once

#include <memory>

#include "snake3d/save/saved_round.hpp"
#include "snake3d/scene/frame/stage.hpp"
#include "snake3d/snake/rules/round.hpp"
#include "snake3d/ui/hud.hpp"

namespace snake3d::snake {

/// How much of a round was not the player's own work.
enum class Assistance : std::uint8_t { none, some, autopilot };

/// Each round has its own. What it says of a game follows from that game, so a rewind needs no
/// care.
class Contest {
public:
    explicit Contest(Setup of_round) : setup(std::move(of_round)) {}
    virtual ~Contest() = default;

    /// Of the round after one that was left at `game`.
    virtual std::unique_ptr<Contest> next(const Game& game) const = 0;
    /// The one that its best replay is kept for. Free play has none.
    virtual std::string record() const { return {}; }
    /// Stored with the round, and restored as the round is continued.
    virtual save::ContestState state(const Game& /*game*/) const { return {}; }
    /// Whether it has something to lose, over and above the round.
    virtual bool has_progress(const Game& /*game*/) const { return false; }
    /// What the round earns if it ends here.
    virtual save::Progress records(const Game& /*game*/, Assistance /*help*/) const { return {}; }

    virtual bool counts_down() const { return false; }
    /// Called after each frame, with the game's clock in seconds. It may hold or pace the round.
    virtual void follow(Round& /*round*/, Assistance /*help*/, double /*now*/) {}
    /// Adds to the scene and to what is written over it, the end card included.
    virtual void show(const scene::Stage& stage, ui::Hud& hud, const Game& game) const = 0;
    /// False leaves the action its usual meaning.
    virtual bool act(const base::Action& /*action*/, const Game& /*game*/) { return false; }

    const Setup setup;
};

}  // namespace snake3d::snake
