// Races, matches and the daily challenge.
#include "snake3d/snake/play/contests/contests.hpp"
#include "player/player.hpp"
#include "snake3d/snake/challenges/daily.hpp"

namespace snake3d::test {
namespace {

using base::Sound;

Launch race() {
    return {.speed = 10, .more = {"--goal", "5"}};
}

std::vector<int> race_times(Player& player) {
    player.store->flush();
    std::vector<int> times;
    for (const save::Score& score : player.store->scores().table(player.game().table())) {
        if (!score.splits.empty()) times.push_back(score.splits.back());
    }
    return times;
}

TEST(Race, TakesTheSumOfItsStepsWithOrWithoutTheDash) {
    Player player(race());
    player.eat_up_to(5);
    player.wait_for_end();
    const int time = player.steps() * 100;
    player.tap(Key::space);
    player.press(Key::left_shift);
    player.eat_up_to(5);
    player.wait_for_end();
    EXPECT_THAT(race_times(player), ElementsAre(time, time));
}

TEST(Race, IsRankedByTimeAndRunAgainstTheBest) {
    Player player(race());
    for (int i = 0; i < 4; ++i) player.step_with(snake::Turn::left);
    player.eat_up_to(5);
    player.wait_for_end();
    const int detour = player.steps() * 100;
    player.tap(Key::space);
    player.eat_up_to(1);
    EXPECT_THAT(player.screen(), HasSubstr("s ahead"));
    player.eat_up_to(5);
    player.wait_for_end();
    EXPECT_THAT(player.screen(), HasSubstr("A new best!"));
    EXPECT_THAT(race_times(player), ElementsAre(player.steps() * 100, detour));
}

TEST(Match, CountsDownBeforeAnyoneMoves) {
    Player player({.speed = 20, .players = 2});
    player.tap(Key::up);
    player.wait(1400ms);
    EXPECT_EQ(player.steps(), 0);
    player.wait_for_step();
    EXPECT_EQ(std::ranges::count(player.sounds, Sound::countdown), 3);
    EXPECT_THAT(player.sounds, Contains(Sound::go));
}

TEST(Match, GoesToTheFirstToWinThreeAndARewoundRoundCountsOnce) {
    Player player({.speed = 20, .players = 2}, {.text_size = 150});
    const auto lose_with = [&](Key into_the_wall) {
        player.tap({Key::f2, into_the_wall});
        player.wait_for_end();
    };
    for (const Key key : {Key::right, Key{'J'}, Key::right}) lose_with(key);
    player.tap({Key::backspace, Key::space});
    player.wait_for_end();
    EXPECT_THAT(player.screen(),
                testing::AllOf(HasSubstr("hit a wall"), HasSubstr("last one alive"),
                               HasSubstr("Next round")));
    lose_with(Key::right);
    EXPECT_THAT(player.screen(), HasSubstr("wins the match!"));
    player.expect_text_to_fit();
    lose_with(Key::right);
    EXPECT_THAT(player.screen(), HasSubstr("Next round"));
}

TEST(Daily, IsTheSameWhateverIsSavedAndItsBestCanBeCopiedAfterARestart) {
    using namespace std::chrono;
    const Launch launch{.more = {"daily", "--date", "2020-02-29"}};
    Player player(launch, {.game_options = saved_game({{"speed", 30}, {"rivals", 2}})});
    EXPECT_EQ(player.setup(), snake::daily_setup(2020y / February / 29));
    player.play_to_the_end();
    ASSERT_EQ(player.status().result, base::Result::won);

    player.launch(launch);
    player.choose({"Autopilot"});
    player.wait_for_end();
    EXPECT_THAT(
        player.send(base::KeyEvent{Key{'V'}}).clipboard,
        testing::MatchesRegex(R"(snake3d daily 2020-02-29 \(.*\): [0-9]+ in .*, streak 0)"));
}

TEST(Daily, TheStreakCountsTheDaysInARowThatWereFinishedOnTheDay) {
    using namespace std::chrono;
    save::Progress progress{{"daily-2026-12-29/on-the-day", {1}},
                            {"daily-2026-12-30", {25, -60'000}},
                            {"daily-2026-12-31/on-the-day", {1}},
                            {"daily-2027-01-01/on-the-day", {1}}};
    EXPECT_EQ(snake::daily_streak(progress, 2027y / January / 1), 2);
    EXPECT_EQ(snake::daily_streak(progress, 2027y / January / 2), 2) << "today is not over";
    EXPECT_EQ(snake::daily_streak(progress, 2027y / January / 3), 0);
}

/// Holds the clock, and adds to the scene, as a boss or a ghost would.
class Statue : public snake::Contest {
public:
    Statue() : Contest({.speed = 20}) {}
    std::unique_ptr<Contest> next(const snake::Game& /*game*/) const override {
        return std::make_unique<Statue>();
    }
    void follow(snake::Round& round, snake::Assistance /*help*/, double /*now*/) override {
        if (round.game().steps() == 2) round.hold();
    }
    void show(const scene::Stage& stage, ui::Hud& /*hud*/,
              const snake::Game& /*game*/) const override {
        stage.add({.at = {0, 77, 0}});
    }
};

TEST(Contest, CanHoldTheClockAndAddToTheScene) {
    Player player;
    dynamic_cast<snake::SnakeGame&>(player.shell->games.main()).play(std::make_unique<Statue>());
    player.tap(Key::up);
    player.wait(3s);
    EXPECT_EQ(player.steps(), 2);
    EXPECT_EQ(std::ranges::count(player.shell->frame().instances, glm::vec3{0, 77, 0},
                                 &scene::Instance::at),
              1);
}

TEST(Custom, SurpriseMeDealsAMixThatIsNotSaved) {
    Player player;
    player.choose({"Custom", "Surprise me"});
    EXPECT_FALSE(player.in_menu());
    EXPECT_FALSE(player.setup().twists.empty());
    EXPECT_EQ(player.saved_settings(), shell::Settings{});
}

TEST(Custom, ANewRoundPlaysTheLevelAsItIsNowOnDisk) {
    Player player;
    const auto file = player.write("room", "First\n....\n.^..\n....\n");
    player.send(base::FileDropped{file});
    const auto written = last_write_time(file);
    last_write_time(player.write("room", "Second\n....\n.^..\n....\n"), written + 1s);
    player.tap(Key::f2);
    EXPECT_EQ(player.setup().level.value().title, "Second");
}

TEST(Race, ThatIsLostSaysWhyAndHowFarItGot) {
    Player player(race());
    player.eat_up_to(1);
    player.wait_for_end();
    EXPECT_THAT(player.screen(), HasSubstr("Into the wall"));
    EXPECT_THAT(player.screen(), HasSubstr(" of 5 eaten"));
}

TEST(Match, OpensEachLaterRoundWithTheTally) {
    Player player({.speed = 20, .rivals = 1});
    EXPECT_THAT(player.screen(), Not(HasSubstr("Rounds won")));
    player.tap(Key::up);
    player.wait_for_end();
    player.tap(Key::space);
    EXPECT_THAT(player.screen(), HasSubstr("Rounds won: 0 – 1"));
}

TEST(Daily, DoesNotOfferARoundThatWasKeptElsewhere) {
    Player player({.size = {{5, 5}}});
    player.eat_up_to(1);
    player.launch({.more = {"daily"}});
    ASSERT_THAT(player.kept(), ElementsAre(1));
    EXPECT_THAT(player.screen(), Not(HasSubstr("Continue")));
}

}  // namespace
}  // namespace snake3d::test
