#include "snake3d/shell/standing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace snake3d::shell {

void Standing::open(Shell& shell, const save::TableId& table) {
    const auto scores = shell.store().scores().table(table);
    if (!scores.empty()) best_ = scores.front();
}

void Standing::follow(Shell& shell, int points, double now) {
    if (best_.points == 0 || points <= best_.points || beaten_ || !best_.splits.empty()) return;
    beaten_ = true;
    news_ = "New best!";
    news_at_ = now;
    shell.play({base::Sound::best});
}

void Standing::pass_split(int milliseconds, double now) {
    if (splits_passed_++ >= std::ssize(best_.splits)) return;
    const int lead = best_.splits[splits_passed_ - 1] - milliseconds;
    news_ = fmt::format("{:.1f} s {}", std::abs(lead) / 1000.0, lead >= 0 ? "ahead" : "behind");
    news_at_ = now;
}

void Standing::describe(ui::Hud& hud, int points, double now) const {
    constexpr double banner_seconds = 1.6;
    const std::string best = best_.splits.empty() ? std::to_string(std::max(best_.points, points))
                                                  : base::clock_text(best_.splits.back());
    if (best_.points > 0)
        hud.right.push_back(
            {.label = beaten_ ? "New best" : "Best", .value = best, .shining = beaten_});
    if (!hud.card) {
        if (!news_.empty() && now - news_at_ < banner_seconds) hud.banner = news_;
    } else if (!hud.card->standings.empty()) {
        return;  // The table has one player's best, which is nothing to those who are looking.
    } else if (rank == 1) {
        hud.card->lines.emplace_back("A new best!");
        hud.card->celebrates = true;
    } else if (rank || best_.points > 0) {
        hud.card->lines.push_back(rank ? fmt::format("Number {} in the table", *rank)
                                       : "The best is " + best);
    }
}

}  // namespace snake3d::shell
