// Rounds of the player's own choosing: alone for medals, or in a match with other snakes.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "snake3d/snake/formats/medals.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/contests.hpp"
#include "words.hpp"

namespace snake3d::snake {
namespace {

constexpr int wins_for_a_match = 3;
constexpr double banner_seconds = 1.8;

class Solo : public Contest {
public:
    explicit Solo(SnakeGame& owner) : owner_(owner) {
        if (owner.choice().own().source.empty()) aim(owner.choice().setup());  // A continued round.
    }

    Setup setup() override {
        Setup next = owner_.next_setup();
        aim(next);
        return next;
    }

    void follow(const Game& game, Help help, double now) override {
        if (help != Help::none) medals_.reset();
        const Medal earned = medals_ ? medals_->earned_by(game.state().snakes[0].score) : medal_;
        if (earned <= medal_) return;
        medal_ = earned;
        won_at_ = now;
        owner_.shell().play({base::Sound::medal});
    }

    void describe(ui::Hud& hud, const Game& /*game*/, double now) const override {
        if (medals_ && medal_ != Medal::gold) {
            const auto next = static_cast<Medal>(static_cast<int>(medal_) + 1);
            hud.left.push_back(
                {fmt::format("{} at", title_of(next)), std::to_string(medals_->score_for(next))});
        }
        if (!won_at_) return;
        const std::string won = fmt::format("{} medal!", title_of(medal_));
        if (hud.card) {
            lead_with(*hud.card, won);
        } else if (now - *won_at_ < banner_seconds) {
            hud.banner = won;
        }
    }

private:
    void aim(const Setup& next) {
        medals_.reset();
        if (next.level && !next.goal && next.twists.empty()) medals_.emplace(*next.level);
        medal_ = Medal::none;
        won_at_.reset();
    }

    SnakeGame& owner_;
    std::optional<Medals> medals_;
    Medal medal_{};
    std::optional<double> won_at_;
};

class Match : public Contest {
public:
    explicit Match(SnakeGame& owner) : owner_(owner) {}

    Setup setup() override {
        if (champion()) wins_ = {};
        counted_ = false;
        return owner_.next_setup();
    }

    bool counts_down() const override { return true; }

    /// A round that is rewound and ends again still counts once.
    save::Progress finish(const Game& game, Help /*help*/) override {
        const std::optional<int> winner = game.winner();
        if (!std::exchange(counted_, true) && winner) ++wins_[*winner];
        return {};
    }

    void describe(ui::Hud& hud, const Game& game, double /*now*/) const override {
        if (game.steps() == 0 && wins_ != decltype(wins_){}) {
            const std::span wins = std::span(wins_).first(game.state().snake_count());
            hud.banner = fmt::format("Rounds won: {}", fmt::join(wins, " – "));
        }
        if (!hud.card) return;
        for (ui::Standing& row : hud.card->standings) {
            row.wins = wins_[row.swatch.player];
            row.wins_needed = wins_for_a_match;
        }
        hud.card->hints.front().text = champion() ? "New match" : "Next round";
        if (const std::optional<int> winner = champion()) {
            const std::string name = snake_name(game, *winner);
            hud.card->title = name == "You" ? "You win the match!" : name + " wins the match!";
        } else {
            hud.card->lines.emplace_back("Three rounds win the match");
        }
    }

private:
    std::optional<int> champion() const {
        const int index =
            static_cast<int>(std::ranges::find(wins_, wins_for_a_match) - wins_.begin());
        return index < max_snakes ? std::optional(index) : std::nullopt;
    }

    SnakeGame& owner_;
    std::array<int, max_snakes> wins_{};
    bool counted_ = false;
};

}  // namespace

std::shared_ptr<Contest> free_play(SnakeGame& owner) {
    if (owner.choice().setup().snake_count() > 1) return std::make_shared<Match>(owner);
    return std::make_shared<Solo>(owner);
}

}  // namespace snake3d::snake
