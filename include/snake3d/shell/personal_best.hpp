// How a round stands against its score table, and what the screen says about that.
#pragma once

#include <optional>

#include "snake3d/save/scores.hpp"
#include "snake3d/shell/feedback.hpp"
#include "snake3d/ui/hud.hpp"

namespace snake3d::shell {

class PersonalBest {
public:
    /// `table` as it was before the round.
    explicit PersonalBest(std::span<const save::Score> table = {})
        : best_(table.empty() ? save::Score{} : table.front()) {}

    /// For a round that is played for points. `now` is the game's clock in seconds.
    void follow(Feedback& feedback, int points, double now);

    /// For a race: it has just passed its next split, after that many milliseconds.
    void pass_split(int milliseconds, double now);
    int splits_passed() const { return splits_passed_; }

    void describe(ui::Hud& hud, int points, double now) const;

    std::optional<int> rank;

private:
    save::Score best_;  // Before this round.
    bool beaten_ = false;
    int splits_passed_ = 0;
    std::string news_;
    double news_at_ = 0;
};

}  // namespace snake3d::shell
