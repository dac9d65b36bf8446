// Rewinding, replays, the autopilot and dropped files.
#include "player/player.hpp"

namespace snake3d::test {
namespace {

using snake::Spot;

void rewind_for(Player& player, base::Duration time) {
    player.press(Key::backspace);
    player.wait(time);
    player.release(Key::backspace);
    player.wait(300ms);
}

void crash_into_the_far_wall(Player& player) {
    player.tap(Key::up);
    player.wait_for_end();
}

/// In a replay, that is the timeline.
scene::Rect widest_panel(const scene::Frame& frame) {
    scene::Rect widest;
    for (const scene::Mark& mark : frame.overlay) {
        const auto* panel = std::get_if<scene::Panel>(&mark);
        if (panel != nullptr && panel->rect.size.x > widest.size.x) widest = panel->rect;
    }
    return widest;
}

TEST(Rewind, ATapComesOutOfACrashAndTheRoundWaits) {
    Player player;
    crash_into_the_far_wall(player);
    rewind_for(player, 0s);
    player.wait(2s);
    EXPECT_EQ(player.phase(), Phase::paused);
    EXPECT_EQ(player.shell->idle_timeout(), std::nullopt);
    EXPECT_THAT(player.trace().back(), HasSubstr(R"("rewind","snakes":[[[5,0],[5,1]]])"));
    player.tap(Key::left);
    player.wait_for_step();
    EXPECT_EQ(player.head(), (Spot{4, 0}));
}

TEST(Rewind, StopsAtTheStartAndTheSameMovesGiveTheSameRound) {
    Player player({.rivals = 2});
    const snake::State start = player.round().state();
    player.eat_up_to(1);
    const snake::State reached = player.round().state();
    rewind_for(player, 10s);
    EXPECT_EQ(player.round().state().snakes, start.snakes);
    player.eat_up_to(1);
    EXPECT_EQ(player.round().state().snakes, reached.snakes);
    EXPECT_EQ(player.round().state().food(), reached.food());
}

TEST(Rewind, NeverGoesForwardOrSkipsAStepAtAnEasyPace) {
    Player player({.speed = 4});
    player.eat_up_to(3);
    player.press(Key::backspace);
    for (int last = player.steps(); last > 0; last = player.steps()) {
        player.frame_of(16ms);
        ASSERT_THAT(last - player.steps(), testing::AnyOf(0, 1));
    }
}

TEST(Rewind, UndoesAWinByTheOtherSnakesCrash) {
    Player player({.players = 2});
    player.tap(Key{'J'});
    player.wait_for_end();
    ASSERT_EQ(player.status().result, base::Result::won);
    const int steps = player.steps();
    rewind_for(player, 0s);
    EXPECT_EQ(player.steps(), steps - 1);
    player.tap(Key{'K'});
    player.wait_for_step();
    EXPECT_EQ(player.phase(), Phase::running);
}

TEST(Rewind, AnArrowRightAfterLettingGoIsNotLost) {
    Player player;
    crash_into_the_far_wall(player);
    player.tap({Key::backspace, Key::right});
    player.wait_for_step();
    EXPECT_EQ(player.head(), (Spot{6, 0}));
}

TEST(Replay, ALongOneIsReadBehindAPageThatGivesWayToIt) {
    Player player;
    const auto file = player.write("long.json", R"({
        "format": "snake3d replay", "version": 2, "result": null, "scores": [0], "steps": 2100000,
        "assisted": false, "turns": ["2100000"],
        "setup": {"mode": "wrap", "width": 11, "height": 11, "speed": null, "seed": 1,
                  "players": 1, "rivals": 0, "strength": "easy", "level": null}})");
    // Only an update closes the page, and one that carried the drop might do so at once.
    player.shell->games.main().open(file);
    ASSERT_TRUE(player.in_menu());
    while (player.in_menu()) {
        ASSERT_THAT(player.page().title, HasSubstr("Reading"));
        player.frame_of(10ms);
    }
    EXPECT_TRUE(player.is_watching_replay()) << player.screen();
}

TEST(Rewind, EndsWithTheFocusOrAtTheMenu) {
    for (const base::Event& event :
         {base::Event{base::FocusLost{}}, {base::KeyEvent{Key::escape}}}) {
        Player player;
        crash_into_the_far_wall(player);
        player.press(Key::backspace);
        player.wait(300ms);
        player.send(event);
        player.wait(3s);
        EXPECT_EQ(player.phase(), Phase::paused);
        EXPECT_THAT(player.steps(), testing::AnyOf(2, 3));
    }
}

TEST(Rewind, LeavingInTheMiddleOfItSavesASoundReplay) {
    for (const bool quits : {false, true}) {
        Player player;
        crash_into_the_far_wall(player);
        player.press(Key::backspace);
        player.wait(300ms);
        const int steps = player.steps();
        if (!quits) player.tap(Key::f2);
        player.quit();
        const auto file = player.folders.replays() / "last-round.json";
        EXPECT_EQ(snake::load_replay(file).timeline.size(), steps);
    }
}

TEST(Replay, FromTheEndCardRetracesTheRoundAndLeavesItAsItWas) {
    Player player({.speed = 20});
    player.eat_up_to(2);
    player.wait_for_end();
    const auto once = player.trace();
    auto twice = once;
    twice.insert(twice.end(), once.begin(), once.end());
    player.tap(Key::enter);
    player.wait_for_end();
    EXPECT_EQ(player.trace(), twice);

    player.tap(Key::enter);
    EXPECT_THAT(player.screen(), HasSubstr("Play again"));
    EXPECT_THAT(player.ranked(), ElementsAre(2));
}

TEST(Replay, FromTheScoreTablePlaysInFrontOfAPausedRound) {
    Player player({.speed = 20});
    player.eat_up_to(2);
    player.tap({Key::f2, Key::up});
    player.wait_for_step();
    player.choose({"Scores"});
    player.tap({Key::down, Key::enter});
    player.wait_for_end();
    EXPECT_THAT(player.status().scores, ElementsAre(2));
    player.choose({"Leave the replay"});
    EXPECT_EQ(player.phase(), Phase::paused);
    EXPECT_EQ(player.head(), (Spot{5, 4}));
}

TEST(Replay, EveryStoredOnePlaysToItsClaimAndStoresNothing) {
    Player player;
    for (const char* name : {"classic", "cube", "maze", "retro", "rivals", "unfinished", "wrap"}) {
        player.launch({.speed = 1000, .replay = stored_replay(name)});
        EXPECT_EQ(player.round().pace(), 4000);
        player.send(base::FocusLost{});
        player.wait_for_end();
        EXPECT_EQ(player.status(), snake::load_replay(stored_replay(name)).claimed) << name;
    }
    player.quit();
    EXPECT_FALSE(exists(player.folders.data));
}

TEST(Replay, CanBePausedHastenedAndSoughtByKeyOrMouse) {
    Player player({.replay = stored_replay("classic")});
    player.tap({Key::up, Key::up, Key::down});
    player.wait(1s);
    EXPECT_EQ(player.steps(), 4);
    player.tap({Key::space, Key::right, Key::right, Key::left});
    player.wait(1s);
    EXPECT_EQ(player.steps(), 4 + 187 / 20);

    player.click_at(widest_panel(player.shell->frame()).centre());
    EXPECT_NEAR(player.steps(), 187 / 2.0, 1);
    player.send(base::PointerButton{true});
    for (const float x : {900.0F, 950.0F}) player.point_at({x, 0});
    EXPECT_EQ(player.trace("over").size(), 1);
    player.point_at({-50, 0});
    EXPECT_EQ(player.steps(), 0);
    EXPECT_EQ(player.phase(), Phase::paused);
}

TEST(Replay, StartsAgainWithSpaceAndLeavingItBringsARound) {
    Player player({.speed = 1000, .replay = stored_replay("classic")});
    player.wait_for_end();
    player.tap(Key::space);
    EXPECT_EQ(player.steps(), 0);
    EXPECT_EQ(player.phase(), Phase::running);
    player.tap(Key::enter);
    EXPECT_EQ(player.phase(), Phase::ready);
}

TEST(Autopilot, StartsAtOnceNeedsNoFocusAndWinsUnranked) {
    Player player({.size = {{6, 6}}, .speed = 1000, .autopilot = true});
    player.send(base::FocusLost{});
    player.frame_of(5s);
    EXPECT_THAT(player.steps(), testing::AllOf(testing::Ge(1), testing::Le(40)));
    player.frame_of(5s);
    EXPECT_EQ(player.phase(), Phase::running) << "it slows rather than pauses";
    player.wait_for_end();
    EXPECT_EQ(player.trace().back(), R"({"event":"over","result":"won","scores":[34]})");
    EXPECT_THAT(player.ranked(), IsEmpty());
}

TEST(Autopilot, TakesOverFromAPersonAndHandsBackAtTheRoundsOwnPace) {
    Player player({.speed = 3});
    player.eat_up_to(1);
    player.choose({"Autopilot"});
    player.tap({Key::up, Key::up, Key::up});
    player.wait(3s);
    EXPECT_GT(player.status().scores[0], 1);
    player.choose({"Take over"});
    EXPECT_EQ(player.phase(), Phase::paused);
    EXPECT_EQ(player.round().pace(), 4 * 3);
    EXPECT_EQ(player.round().next_turns(), snake::Turns{});
}

TEST(Drop, ALevelOrAReplayOpensEvenOverTheMenu) {
    Player player;
    player.tap(Key::escape);
    player.send(base::FileDropped{player.write("Small {room}.txt", "....\r\n.^..\r\n....\r\n")});
    EXPECT_THAT(player.screen(), HasSubstr("Small {room}"));
    EXPECT_EQ(player.setup().size, (base::Size{4, 3}));
    player.send(base::FileDropped{stored_replay("cube")});
    EXPECT_TRUE(player.is_watching_replay());
}

TEST(Drop, AnythingElseIsExplainedAndTheRoundStays) {
    Player player;
    player.tap(Key::up);
    player.wait_for_step();
    for (const auto& file : {player.write("typo", "....\n.^.!\n....\n"), player.write("empty", ""),
                             player.write("cut", R"({"format": "snake3d replay", )"), player.home,
                             player.home / "missing"}) {
        player.send(base::FileDropped{file});
        EXPECT_THAT(player.shell->feedback.notices.shown(), ElementsAre(HasSubstr(file.string())));
        player.tap(Key::space);
        player.frame_of(60s);
        player.tap(Key::space);
        EXPECT_EQ(player.head(), (Spot{5, 4}));
    }
}

}  // namespace
}  // namespace snake3d::test
