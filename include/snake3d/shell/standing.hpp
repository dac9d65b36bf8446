// How a round stands against its score table, and what the screen says about that.
#pragma once

#include <fmt/format.h>

#include <optional>

#include "snake3d/shell/shell.hpp"

namespace snake3d::shell {

class Standing {
public:
    void open(Shell& shell, const save::TableId& table) {
        const auto scores = shell.store().scores().table(table);
        best_ = scores.empty() ? 0 : scores.front().points;
    }

    /// `now` is the game's clock in seconds.
    void follow(Shell& shell, int points, double now) {
        if (best_ == 0 || points <= best_ || beaten_at_) return;
        beaten_at_ = now;
        shell.play({base::Sound::best});
    }

    void describe(ui::Hud& hud, int points, double now) const {
        constexpr double banner_seconds = 1.6;
        if (best_ > 0) {
            hud.right.push_back({.label = beaten_at_ ? "New best" : "Best",
                                 .value = std::to_string(std::max(best_, points)),
                                 .shining = beaten_at_.has_value()});
        }
        if (!hud.card) {
            if (beaten_at_ && now - *beaten_at_ < banner_seconds) hud.banner = "New best!";
        } else if (rank == 1) {
            hud.card->lines.emplace_back("A new best!");
            hud.card->celebrates = true;
        } else if (rank || best_ > 0) {
            hud.card->lines.push_back(rank ? fmt::format("Number {} in the table", *rank)
                                           : fmt::format("The best is {}", best_));
        }
    }

    std::optional<int> rank;

private:
    int best_ = 0;  // Before this round.
    std::optional<double> beaten_at_;
};

}  // namespace snake3d::shell
