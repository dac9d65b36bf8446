// Rounds of the player's own choosing: alone for medals, or in a match with other snakes.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "screens/words.hpp"
#include "snake3d/snake/challenges/medals.hpp"
#include "snake3d/snake/play/contests/contests.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {
namespace {

constexpr int wins_for_a_match = 3;
constexpr double banner_seconds = 1.8;

/// The rounds that each snake has won.
using Tally = std::vector<int>;

std::string text_of(const Tally& tally) {
    return fmt::to_string(fmt::join(tally, " – "));
}

std::unique_ptr<Contest> free_play_on(SnakeGame& owner, const Setup& setup, Tally tally);

class Solo : public Contest {
public:
    Solo(SnakeGame& owner, const Setup& chosen) : Contest(chosen), owner_(owner) {
        if (earns_medals(setup)) medals_.emplace(setup.level.value());
    }

    std::unique_ptr<Contest> next(const Game& /*game*/) const override { return free_play(owner_); }

    void follow(Round& round, Assistance help, double now) override {
        if (help != Assistance::none) medals_.reset();
        const Medal earned = medals_ ? medals_->earned_by(round.state().snakes[0].score) : medal_;
        if (earned <= medal_) return;
        medal_ = earned;
        won_at_ = now;
        owner_.services().feedback.play({base::Sound::medal});
    }

    void show(const scene::Stage& stage, ui::Hud& hud, const Game& /*game*/) const override {
        if (medals_ && medal_ != Medal::gold) {
            const auto target = static_cast<Medal>(static_cast<int>(medal_) + 1);
            hud.left.push_back(
                {tr(words_for(target).target), std::to_string(medals_->score_for(target))});
        }
        if (medal_ == Medal::none) return;
        if (hud.card) {
            lead_with(*hud.card, tr(words_for(medal_).won));
        } else if (stage.now - won_at_ < banner_seconds) {
            hud.banner = tr(words_for(medal_).won);
        }
    }

private:
    SnakeGame& owner_;
    std::optional<Medals> medals_;
    Medal medal_{};
    double won_at_ = 0;
};

class Match : public Contest {
public:
    Match(SnakeGame& owner, const Setup& chosen, Tally before)
        : Contest(chosen), owner_(owner), before_(std::move(before)) {
        before_.resize(setup.snake_count());
    }

    std::unique_ptr<Contest> next(const Game& game) const override {
        return free_play_on(owner_, owner_.next_setup(), champion(game) ? Tally{} : tally(game));
    }
    bool counts_down() const override { return true; }
    save::ContestState state(const Game& game) const override { return {"match", tally(game)}; }
    bool has_progress(const Game& game) const override {
        return !champion(game) && std::ranges::max(tally(game)) > 0;
    }

    void show(const scene::Stage& /*stage*/, ui::Hud& hud, const Game& game) const override {
        if (game.steps() == 0 && has_progress(game))
            hud.banner = tr("Rounds won: {tally}", {{"tally", text_of(before_)}});
        if (!hud.card) return;
        for (ui::ResultRow& row : hud.card->standings) {
            row.wins = tally(game)[row.swatch.player];
            row.wins_needed = wins_for_a_match;
        }
        const std::optional<int> winner = champion(game);
        hud.card->hints.front().text = winner ? tr("New match") : tr("Next round");
        if (winner) {
            hud.card->title =
                tr(is_you(game, *winner) ? N_("You win the match!") : N_("{name} wins the match!"),
                   {{"name", snake_name(game, *winner)}});
        } else {
            hud.card->lines.push_back(tr("Three rounds win the match"));
        }
    }

private:
    Tally tally(const Game& game) const {
        Tally wins = before_;
        if (const std::optional<int> winner = game.winner()) ++wins[*winner];
        return wins;
    }

    std::optional<int> champion(const Game& game) const {
        const std::optional<int> winner = game.winner();
        return winner && before_[*winner] + 1 >= wins_for_a_match ? winner : std::nullopt;
    }

    SnakeGame& owner_;
    Tally before_;
};

std::unique_ptr<Contest> free_play_on(SnakeGame& owner, const Setup& setup, Tally tally) {
    if (setup.snake_count() == 1) return std::make_unique<Solo>(owner, setup);
    for (int& wins : tally) wins = std::min(wins, wins_for_a_match - 1);  // It may be from a file.
    return std::make_unique<Match>(owner, setup, std::move(tally));
}

}  // namespace

std::unique_ptr<Contest> free_play(SnakeGame& owner) {
    return free_play_on(owner, owner.next_setup(), {});
}

std::unique_ptr<Contest> restore_free_play(SnakeGame& owner, const save::SavedRound& round,
                                           const Setup& setup) {
    return free_play_on(owner, setup,
                        round.contest.kind == "match" ? round.contest.numbers : Tally{});
}

std::string standing_of(const save::SavedRound& round) {
    const Tally& tally = round.contest.numbers;
    if (round.contest.kind == "match" && std::ranges::any_of(tally, std::identity())) {
        return tr("rounds won {tally}", {{"tally", text_of(tally)}});
    }
    return tr("score {score}", {{"score", round.points}});
}

}  // namespace snake3d::snake
