#include "snake3d/shell/personal_best.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace snake3d::shell {

void PersonalBest::follow(Feedback& feedback, int points, double now) {
    if (best_.points == 0 || points <= best_.points || beaten_ || !best_.splits.empty()) return;
    beaten_ = true;
    news_ = tr("New best!");
    news_at_ = now;
    feedback.play({base::Sound::best});
}

void PersonalBest::pass_split(int milliseconds, double now) {
    if (splits_passed_++ >= std::ssize(best_.splits)) return;
    const int lead = best_.splits[splits_passed_ - 1] - milliseconds;
    news_ = tr(lead >= 0 ? N_("{seconds} s ahead") : N_("{seconds} s behind"),
               {{"seconds", fmt::format("{:.1f}", std::abs(lead) / 1000.0)}});
    news_at_ = now;
}

void PersonalBest::describe(ui::Hud& hud, int points, double now) const {
    constexpr double banner_seconds = 1.6;
    const std::string best = best_.splits.empty() ? std::to_string(std::max(best_.points, points))
                                                  : base::clock_text(best_.splits.back());
    if (best_.points > 0)
        hud.right.push_back(
            {.label = beaten_ ? tr("New best") : tr("Best"), .value = best, .shining = beaten_});
    if (!hud.card) {
        if (!news_.empty() && now - news_at_ < banner_seconds) hud.banner = news_;
    } else if (!hud.card->standings.empty()) {
        return;  // The table has one player's best, which is nothing to those who are looking.
    } else if (rank == 1) {
        hud.card->lines.push_back(tr("A new best!"));
        hud.card->celebrates = true;
    } else if (rank || best_.points > 0) {
        hud.card->lines.push_back(rank ? tr("Number {rank} in the table", {{"rank", *rank}})
                                       : tr("The best is {best}", {{"best", best}}));
    }
}

}  // namespace snake3d::shell
