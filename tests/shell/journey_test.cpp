// The Journey as it is played: stars, the way on, skins, and what lasts.
#include "snake3d/snake/play/contests/journey.hpp"

#include "player/player.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"

namespace snake3d::test {
namespace {

Launch level(int number) {
    return {.more = {"journey", std::to_string(number)}};
}

/// Plays the stored three-star run of the level that is showing, from wherever the snake is on it.
void play_stored_run(Player& player, int number) {
    const auto runs = save::files_in(std::filesystem::path(SNAKE3D_TESTS_DIR) / "journey/replays");
    const snake::Timeline run = snake::load_replay(runs.at(number - 1)).timeline;
    while (player.steps() < run.size()) player.step_with(run.turns_at(player.steps())[0]);
    player.wait_for_end();
}

int stars(const Player& player, int number) {
    return snake::Journey{player.store->progress()}.stars(number).count();
}

TEST(Stars, AreThereAfterAKillWithTheBestRun) {
    Player player(level(1));
    play_stored_run(player, 1);
    const int steps = player.steps();
    player.wait(2s);
    EXPECT_EQ(std::ranges::count(player.sounds, base::Sound::star), 3);
    player.kill();

    player.launch({.more = {"journey"}});
    EXPECT_THAT(player.screen(), HasSubstr("3 / 24"));
    player.tap({Key::left, Key{'V'}});
    ASSERT_TRUE(player.is_watching_replay());
    player.wait_for_end();
    EXPECT_EQ(player.steps(), steps);
}

TEST(Stars, AFinishWithRewindEarnsOneAndTakesNoneAway) {
    Player player(level(1));
    for (const auto& [rewinds, expected] : {std::pair{true, 1}, {false, 3}, {true, 3}}) {
        player.tap(Key::f2);
        if (rewinds) {
            player.step_with(snake::Turn::none);
            player.press(Key::backspace);
            player.wait(2s);
            player.release(Key::backspace);
            player.wait(100ms);
        }
        play_stored_run(player, 1);
        EXPECT_EQ(stars(player, 1), expected);
    }
    player.quit();
    EXPECT_FALSE(snake::load_replay(player.folders.best_replay("journey-1")).assisted);
}

TEST(Stars, TheAutopilotEarnsNone) {
    Player player(level(1));
    player.choose({"Autopilot"});
    player.wait_for_end();
    EXPECT_EQ(player.status().result, base::Result::won);
    EXPECT_EQ(stars(player, 1), 0);
}

TEST(Stars, ALevelThatIsContinuedAfterAQuitStillEarnsThem) {
    Player player(level(1));
    player.eat_up_to(1);
    player.launch();
    player.tap(Key::enter);
    player.play_to_the_end();
    EXPECT_GE(stars(player, 1), 1);
}

TEST(Stars, UnlockASkinThatIsWornEverywhere) {
    Player player(level(1));
    play_stored_run(player, 1);
    player.tap(Key::space);
    play_stored_run(player, 2);
    EXPECT_THAT(player.screen(), HasSubstr("New skin: Racer"));
    player.tap({Key::tab, Key{'C'}});
    player.launch();
    player.choose({"Custom"});
    player.select("Skin");
    EXPECT_EQ(player.row().value, "Racer");
}

TEST(Journey, SavedChoicesDoNotChangeALevelAndOneKeyTriesItAgain) {
    Player player(level(7), {.game_options =
                                 saved_game({{"speed", 30}, {"twists", {"twin"}}, {"rivals", 2}})});
    const snake::Setup designed = setup_for(snake::builtin_level("journey-7").value());
    EXPECT_EQ(player.setup(), designed);
    player.eat_up_to(5);
    while (!player.round().game().over()) player.step_with(snake::Turn::left);
    player.wait_for_end();
    EXPECT_THAT(player.screen(), HasSubstr("Try again"));
    player.tap(Key::space);
    EXPECT_EQ(player.phase(), Phase::ready);
    EXPECT_EQ(player.setup(), designed);
}

TEST(Journey, ThreeUnfinishedLevelsAreAlwaysOpen) {
    save::Progress progress;
    const snake::Journey journey{progress};
    EXPECT_TRUE(journey.is_open(3));
    EXPECT_FALSE(journey.is_open(4));
    for (int number = 2; number <= 20; ++number)
        progress.merge(snake::records_of(number, {{true}}, 100));
    EXPECT_TRUE(journey.is_open(22));
    EXPECT_FALSE(journey.is_open(23));
    EXPECT_EQ(journey.next_level(), 1);
}

TEST(Journey, TheMapStartsAnOpenLevelButNotALockedOne) {
    Player player({.more = {"journey"}});
    player.tap({Key::right, Key::right, Key::right, Key::enter});
    EXPECT_TRUE(player.in_menu());
    EXPECT_THAT(player.screen(), HasSubstr("Finish 1 more"));
    EXPECT_EQ(player.shell->idle_timeout(), std::nullopt);
    player.click("3");
    EXPECT_EQ(player.setup().level, snake::builtin_level("journey-3"));
}

TEST(Journey, TheLastLevelLeadsToTheEnding) {
    Player player(level(snake::journey_length), {.text_size = 150});
    play_stored_run(player, snake::journey_length);
    player.expect_text_to_fit();
    player.tap(Key::space);
    EXPECT_THAT(player.screen(), HasSubstr("Home at last"));
    player.expect_text_to_fit();
}

TEST(Journey, ProgressThatCannotBeReadIsNeverWrittenOver) {
    Player player;
    player.quit();
    const std::string cut_short = R"({"version": 1, "records": {"journey-1": [3,)";
    player.write("data/progress.json", cut_short);
    player.launch(level(1));
    EXPECT_THAT(player.screen(), HasSubstr("progress.json"));
    play_stored_run(player, 1);
    player.launch();
    EXPECT_EQ(stars(player, 1), 3);
    const auto holds_it = [&](const auto& file) {
        return save::read_file(file, 1 << 20) == cut_short;
    };
    EXPECT_TRUE(std::ranges::any_of(save::files_in(player.folders.data), holds_it));
}

TEST(Journey, TheMenuTriesTheLevelAgain) {
    Player player(level(1));
    EXPECT_THAT(player.screen(), HasSubstr("gem"));
    player.step_with(snake::Turn::none);
    player.tap(Key::escape);
    player.choose({"Try again"});
    EXPECT_EQ(player.steps(), 0);
    EXPECT_THAT(player.screen(), HasSubstr("1. Sweetheart"));
}

}  // namespace
}  // namespace snake3d::test
