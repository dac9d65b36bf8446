// The day's challenge: the player's best at it, their streak, and a line to share.

#include "race.hpp"
#include "screens/words.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/base/time.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/challenges/daily.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/contests/contests.hpp"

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
    /// A round that began on its day counts for that day, whenever it ends.
    Daily(SnakeGame& owner, Date date, bool began_on_the_day)
        : Contest(daily_setup(date)),
          owner_(owner),
          date_(date),
          began_on_the_day_(began_on_the_day) {}

    std::unique_ptr<Contest> next(const Game& /*game*/) const override {
        return daily_challenge(owner_, began_on_the_day_ ? save::today() : date_);
    }

    std::string record() const override { return name_of(date_); }
    save::ContestState state(const Game& /*game*/) const override {
        const auto number = [](auto part) { return static_cast<int>(static_cast<unsigned>(part)); };
        return {"daily",
                {static_cast<int>(date_.year()), number(date_.month()), number(date_.day()),
                 began_on_the_day_}};
    }

    save::Progress records(const Game& game, Assistance help) const override {
        save::Progress earned;
        const int eaten = game.state().snakes[0].eaten;
        if (help == Assistance::none && eaten > 0)
            earned[name_of(date_)] = {eaten, -milliseconds_of(game)};
        if (began_on_the_day_ && game.status().result == base::Result::won)
            earned[on_the_day(date_)] = {1};
        return earned;
    }

    void show(const scene::Stage& /*stage*/, ui::Hud& hud, const Game& game) const override {
        if (game.steps() == 0)
            hud.banner =
                tr("Daily {date}: {board}", {{"date", base::to_text(date_)}, {"board", board()}});
        if (!hud.card || best().empty()) return;
        hud.card->lines.push_back(tr("The day's best: {best}.  Streak: {streak}.",
                                     {{"best", best()}, {"streak", streak()}}));
        hud.card->hints.push_back(
            owner_.services().controls.key_names().hint({action::share}, tr("Copy the result")));
    }

    bool act(const base::Action& meaning, const Game& game) override {
        if (meaning != action::share || !game.over() || best().empty()) return false;
        std::vector<std::string> parts{board()};
        for (const int twist : setup.twists.list()) parts.push_back(tr(twist_words[twist].name));
        shell::Feedback& feedback = owner_.services().feedback;
        feedback.clipboard = tr("snake3d daily {date} ({round}): {best}, streak {streak}",
                                {{"date", base::to_text(date_)},
                                 {"round", base::joined(parts, " + ")},
                                 {"best", best()},
                                 {"streak", streak()}});
        feedback.notices.add(tr("Copied: {text}", {{"text", feedback.clipboard}}));
        return true;
    }

private:
    std::string board() const { return board_name(table_key_of(setup), title_of(setup)); }
    int streak() const { return daily_streak(owner_.progress(), save::today()); }

    /// Empty if there is none.
    std::string best() const {
        const auto found = owner_.progress().find(name_of(date_));
        if (found == owner_.progress().end() || found->second.size() != 2) return "";
        const int eaten = found->second[0];
        const int goal = setup.goal.value_or(0);
        return tr(
            eaten < goal ? N_("{eaten} of {goal}") : N_("{eaten} in {time}"),
            {{"eaten", eaten}, {"goal", goal}, {"time", base::clock_text(-found->second[1])}});
    }

    SnakeGame& owner_;
    Date date_;
    bool began_on_the_day_;
};

}  // namespace

std::unique_ptr<Contest> daily_challenge(SnakeGame& owner, Date date) {
    return std::make_unique<Daily>(owner, date, date == save::today());
}

std::unique_ptr<Contest> restore_daily(SnakeGame& owner, const save::SavedRound& round) {
    using namespace std::chrono;
    const std::vector<int>& numbers = round.contest.numbers;
    if (round.contest.kind != "daily" || numbers.size() < 3) return nullptr;
    const Date date{year(numbers[0]), month(numbers[1]), day(numbers[2])};
    // Version 1 of a round did not say when it began, but its id does.
    const bool began_on_the_day =
        numbers.size() > 3 ? numbers[3] != 0 : round.id.starts_with(base::to_text(date));
    return date.ok() ? std::make_unique<Daily>(owner, date, began_on_the_day) : nullptr;
}

bool has_finished_daily(const save::Progress& progress, Date date) {
    return progress.contains(on_the_day(date));
}

int daily_streak(const save::Progress& progress, Date date) {
    std::chrono::sys_days day = date;
    if (!has_finished_daily(progress, day)) --day;
    int streak = 0;
    for (; has_finished_daily(progress, day); --day) ++streak;
    return streak;
}

}  // namespace snake3d::snake
