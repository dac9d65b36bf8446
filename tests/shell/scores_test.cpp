// No earned score is lost or entered twice, and no assisted one is ranked.
#include <algorithm>

#include "player/player.hpp"
#include "snake3d/save/file.hpp"

namespace snake3d::test {
namespace {

Launch quick() {
    return {.speed = 20};
}

TEST(Scores, ARoundIsRankedOnceHoweverItEnds) {
    const std::vector<std::function<void(Player&)>> endings{
        [](Player& p) { p.wait_for_end(); }, [](Player& p) { p.tap(Key::f2); },
        [](Player& p) {
            p.choose({"New game", "Play"});
        },
        [](Player& p) { p.send(base::FileDropped{p.write("room", "...\n.^.\n...\n")}); }};
    for (const auto& end : endings) {
        Player player(quick());
        player.eat_up_to(2);
        end(player);
        EXPECT_THAT(player.ranked(), ElementsAre(2));
        player.tap(Key::f2);
        player.quit();
        EXPECT_THAT(player.ranked(), ElementsAre(2));
        EXPECT_EQ(
            snake::load_replay(player.folders.replays() / "last-round.json").claimed.scores[0], 2);
    }
}

TEST(Scores, EachBoardSizeAndPaceHasItsOwnTable) {
    Player player;
    for (const Launch& launch : {quick(),
                                 {.speed = 21},
                                 {.size = {{9, 9}}, .speed = 20},
                                 {.mode = snake::Mode::wrap, .speed = 20},
                                 quick()}) {
        player.launch(launch);
        player.eat_up_to(1);
        player.tap(Key::f2);
    }
    EXPECT_EQ(player.ranked().size(), 5);
    EXPECT_EQ(player.store->scores().tables.size(), 4);
}

TEST(Scores, TheBestShowsAfterARestartAndBeatingItIsOneMoment) {
    Player player(quick());
    player.eat_up_to(1);
    player.wait_for_end();
    player.launch(quick());
    EXPECT_THAT(player.screen(), HasSubstr("Best\n1\n"));
    player.eat_up_to(1);
    EXPECT_THAT(player.sounds, Not(Contains(base::Sound::best)));
    player.eat_up_to(3);
    EXPECT_EQ(std::ranges::count(player.sounds, base::Sound::best), 1);
    EXPECT_THAT(player.screen(), HasSubstr("New best"));
}

TEST(Scores, HelpRanksWhatWasEarnedBeforeItAndNothingAfterEvenAcrossARestart) {
    const std::vector<std::function<void(Player&)>> helps{
        [](Player& p) { p.tap(Key::backspace); },
        [](Player& p) {
            const std::vector<base::Event> both{base::KeyEvent{Key::backspace}, base::QuitAsked{}};
            p.shell->update(both, 0s);
        },
        [](Player& p) {
            p.choose({"Settings", "Relaxed", "Relaxed"});
        },
        [](Player& p) {
            p.choose({"Autopilot"});
            p.tap(Key::enter);
        }};
    for (const auto& help : helps) {
        Player player(quick());
        player.eat_up_to(2);
        help(player);
        player.launch();
        player.tap(Key::enter);
        ASSERT_GT(player.steps(), 0);
        player.eat_up_to(4);
        player.wait_for_end();
        EXPECT_THAT(player.screen(), HasSubstr("not ranked"));
        EXPECT_THAT(player.ranked(), ElementsAre(2));
    }
}

TEST(Relaxed, TheSnakeWaitsAtTheWallAndTheRoundIsNotRanked) {
    Player player(quick(), {.relaxed = true});
    player.eat_up_to(1);
    player.wait(5s);
    EXPECT_EQ(player.phase(), Phase::running);
    player.choose({"Settings", "Relaxed"});
    player.tap({Key::escape, Key::escape, Key::space});
    player.wait_for_end();
    EXPECT_THAT(player.ranked(), IsEmpty());
}

TEST(Relaxed, ARoundThatWasNeverPlayedWithItIsRanked) {
    Player player(quick(), {.relaxed = true});
    player.choose({"Settings", "Relaxed"});
    player.tap({Key::escape, Key::escape});
    player.eat_up_to(1);
    player.wait_for_end();
    player.choose({"Settings", "Relaxed"});
    EXPECT_FALSE(player.live().is_assisted());
    EXPECT_THAT(player.ranked(), ElementsAre(1));
}

TEST(Scores, ALevelKeepsItsTableUnderAnotherTitle) {
    Player player;
    for (const std::string title : {"Old name", "New name"}) {
        player.launch(
            {.level = player.write("room", title + "\n....\n.^..\n....\n").string(), .speed = 20});
        player.eat_up_to(1);
        player.tap(Key::f2);
    }
    ASSERT_EQ(player.store->scores().tables.size(), 1);
    EXPECT_THAT(player.store->scores().tables[0].id.title, HasSubstr("New name"));
    EXPECT_THAT(player.ranked(), ElementsAre(1, 1));
}

TEST(Record, IsSavedAsEachRoundEndsAndOnQuittingButNeverEmptied) {
    Player player;
    const auto file = player.home / "my round.json";
    player.launch({.speed = 20, .record = file});
    player.tap(Key::up);
    player.wait_for_end();
    player.tap(Key::space);
    player.quit();
    EXPECT_EQ(snake::load_replay(file).claimed.result, base::Result::wall);

    for (const bool autopilot : {false, true}) {
        player.launch({.speed = 10, .autopilot = autopilot, .record = file});
        if (!autopilot) player.tap(Key::up);
        player.wait(300ms);
        player.quit();
        EXPECT_EQ(snake::load_replay(file).timeline.size(), 3);
        EXPECT_EQ(snake::load_replay(file).assisted, autopilot);
    }
}

}  // namespace
}  // namespace snake3d::test
