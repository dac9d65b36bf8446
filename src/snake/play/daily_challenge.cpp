// The day's challenge: the player's best at it, their streak, and a line to share.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "snake3d/base/date.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/formats/daily.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/contests.hpp"
#include "words.hpp"

namespace snake3d::snake {
namespace {

using base::Date;

std::string name_of(Date date) {
    return "daily-" + base::to_text(date);
}

/// The record of having finished it on the day itself.
std::string on_the_day(Date date) {
    return name_of(date) + "/on-the-day";
}

class Daily : public Contest {
public:
    Daily(SnakeGame& owner, Date date)
        : shell_(owner.shell()), date_(date), setup_(daily_setup(date)) {}

    Setup setup() override {
        // A round that begins before midnight counts for that day.
        is_today_ = date_ == today();
        return setup_;
    }

    std::string name() const override { return name_of(date_); }

    save::Progress finish(const Game& game, Help help) override {
        save::Progress records;
        const int eaten = game.state().snakes[0].eaten;
        if (help == Help::none && eaten > 0) records[name()] = {eaten, -milliseconds_of(game)};
        if (help != Help::autopilot && is_today_ && game.status().result == base::Result::won) {
            records[on_the_day(date_)] = {1};
        }
        return records;
    }

    void describe(ui::Hud& hud, const Game& game, double /*now*/) const override {
        if (game.steps() == 0)
            hud.banner = fmt::format("Daily {}: {}", base::to_text(date_), board_name(setup_));
        if (!hud.card || !best()) return;
        hud.card->lines.push_back(
            fmt::format("The day's best: {}.  Streak: {}.", *best(), streak()));
        hud.card->hints.push_back(shell_.key_names().hint({action::share}, "Copy the result"));
    }

    bool act(const base::Action& meaning) override {
        if (meaning != action::share || !best()) return false;
        std::vector<std::string_view> parts = names_of(setup_.twists);
        const std::string board = board_name(setup_);
        parts.insert(parts.begin(), board);
        const std::string line =
            fmt::format("snake3d daily {} ({}): {}, streak {}", base::to_text(date_),
                        fmt::join(parts, " + "), best().value_or(""), streak());
        shell_.copy_to_clipboard(line);
        shell_.notices().add("Copied: " + line);
        return true;
    }

private:
    int streak() const { return daily_streak(shell_.store().progress(), today()); }

    std::optional<std::string> best() const {
        const save::Progress& progress = shell_.store().progress();
        const auto found = progress.find(name());
        if (found == progress.end() || found->second.size() != 2) return std::nullopt;
        const int eaten = found->second[0];
        const int goal = setup_.goal.value_or(0);
        return eaten < goal ? fmt::format("{} of {}", eaten, goal)
                            : fmt::format("{} in {}", eaten, base::clock_text(-found->second[1]));
    }

    shell::Shell& shell_;
    Date date_;
    Setup setup_;
    bool is_today_ = date_ == today();
};

}  // namespace

std::shared_ptr<Contest> daily_challenge(SnakeGame& owner, Date date) {
    return std::make_shared<Daily>(owner, date);
}

Date today() {
    return base::parse_date(save::today()).value();
}

int daily_streak(const save::Progress& progress, Date date) {
    std::chrono::sys_days day = date;
    if (!progress.contains(on_the_day(day))) --day;
    int streak = 0;
    for (; progress.contains(on_the_day(day)); --day) ++streak;
    return streak;
}

}  // namespace snake3d::snake
