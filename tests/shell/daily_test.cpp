// The daily, from one day to the next.
#include <fmt/format.h>

#include <cstdlib>
#include <ctime>

#include "player/player.hpp"
#include "snake3d/snake/challenges/daily.hpp"
#include "snake3d/snake/play/contests/contests.hpp"

namespace snake3d::test {
namespace {

namespace fs = std::filesystem;

/// Moves the time zone, so that it is noon on one day and then noon on the next.
class Calendar : public testing::Test {
protected:
    Calendar() { set_zone(); }
    ~Calendar() override {
        unsetenv("TZ");
        tzset();
    }

    void pass_midnight() {
        player.store->flush();
        hours_east_ += 24;
        set_zone();
    }

    static base::Date today() { return base::parse_date(save::fresh_name().substr(0, 10)).value(); }
    int streak() const { return snake::daily_streak(player.store->progress(), today()); }
    std::vector<int> best_of(base::Date date) const {
        player.store->flush();
        const auto found = player.store->progress().find("daily-" + base::to_text(date));
        return found == player.store->progress().end() ? std::vector<int>{} : found->second;
    }
    /// Eats three foods of a daily that does not depend on today's date.
    void begin_a_past_daily() {
        player.launch({.more = {"daily", "--date", "2020-02-29"}});
        ai::Pilot pilot;
        while (player.round().state().snakes[0].eaten < 3)
            player.step_with(pilot.choose(player.round().state(), 0));
    }

    const Launch daily{.more = {"daily"}};
    const base::Date past = base::parse_date("2020-02-29").value();
    Player player;

private:
    void set_zone() const {
        setenv("TZ", fmt::format("NOON{}", -hours_east_).c_str(), 1);
        tzset();
    }

    int hours_east_ = -static_cast<int>((std::time(nullptr) / 3600 + 12) % 24);
};

TEST_F(Calendar, ARunCountsForTheDayOnWhichItBegan) {
    player.launch(daily);
    ai::Pilot pilot;
    while (player.status().scores[0] == 0)
        player.step_with(pilot.choose(player.round().state(), 0));
    pass_midnight();
    player.launch();
    player.tap(Key::enter);
    player.play_to_the_end();
    ASSERT_EQ(player.status().result, base::Result::won);
    EXPECT_EQ(streak(), 1);
}

TEST_F(Calendar, SoDoesOneThatVersionTwoKeptButNotOneThatBeganLate) {
    if (base::to_text(today()) == "2027-01-04") pass_midnight();
    if (base::to_text(today()) == "2027-01-03") GTEST_SKIP() << "2.0.0 kept these rounds later";
    player.quit();
    fs::create_directories(player.folders.data);
    fs::copy(SNAKE3D_TESTS_DIR "/homes/2.0.0/data/rounds", player.folders.rounds());
    for (const auto& [board, date, counts] :
         {std::tuple{"The Keep", "2027-01-04", true}, {"Linked Rings", "2027-01-03", false}}) {
        player.launch();
        player.choose({"Unfinished rounds", board});
        player.play_to_the_end();
        ASSERT_EQ(player.status().result, base::Result::won);
        EXPECT_EQ(player.store->progress().contains(fmt::format("daily-{}/on-the-day", date)),
                  counts);
    }
}

TEST_F(Calendar, TryingAgainAfterMidnightPlaysTheNewDays) {
    player.launch(daily);
    player.step_with(snake::Turn::none);
    pass_midnight();
    player.tap(Key::f2);
    EXPECT_EQ(player.setup(), snake::daily_setup(today()));

    begin_a_past_daily();
    player.tap(Key::f2);
    EXPECT_EQ(player.setup(), snake::daily_setup(past));
}

TEST_F(Calendar, TheCardIsDrawnAgainAtMidnight) {
    player.launch();
    player.wait(2s);
    ASSERT_FALSE(player.frame_of(1s).picture_changed);
    pass_midnight();
    EXPECT_TRUE(player.frame_of(1s).picture_changed);
    EXPECT_FALSE(player.frame_of(1s).picture_changed);
}

TEST_F(Calendar, TheCardSaysDoneUntilMidnight) {
    player.launch();
    EXPECT_THAT(player.screen(), Not(HasSubstr("Done")));
    player.launch(daily);
    player.play_to_the_end();
    player.launch();
    EXPECT_THAT(player.screen(), HasSubstr("Done"));
    pass_midnight();
    EXPECT_THAT(player.screen(), testing::AllOf(Not(HasSubstr("Done")), HasSubstr("streak 1")));
}

class UnfinishedDaily : public Calendar, public testing::WithParamInterface<Key> {};

TEST_P(UnfinishedDaily, IsTheBestRunUntilABetterOne) {
    begin_a_past_daily();
    const int steps = player.steps();
    player.tap(GetParam());
    EXPECT_THAT(best_of(past), ElementsAre(3, testing::Lt(0)));
    const snake::Replay best = snake::load_replay(player.folders.best_replay("daily-2020-02-29"));
    EXPECT_EQ(best.timeline.size(), steps);
    EXPECT_FALSE(best.assisted);
}

INSTANTIATE_TEST_SUITE_P(GivenUpOrRewound, UnfinishedDaily,
                         testing::Values(Key::f2, Key::backspace));

TEST(Daily, AFileThatIsNamedLikeOneIsThatFile) {
    Player player;
    player.write("daily-2027-01-01", "Mine\n....\n.^..\n....\n");
    const fs::path before = fs::current_path();
    fs::current_path(player.home);
    player.launch({.level = "daily-2027-01-01", .seed = std::nullopt});
    fs::current_path(before);
    EXPECT_EQ(player.setup().level.value_or(snake::Level{}).title, "Mine");
}

}  // namespace
}  // namespace snake3d::test
