// A match's tally, and what else a round must not lose.
#include "player/player.hpp"
#include "snake3d/snake/rules/board/nearby.hpp"

namespace snake3d::test {
namespace {

const Launch duel{.speed = 20, .players = 2};

/// The first player steers into the nearest wall.
void let_the_second_win(Player& player) {
    player.tap(Key::right);
    player.wait_for_end();
}

TEST(Match, TheTallyFollowsTheCardWhenARewindChangesTheWinner) {
    Player player(duel);
    let_the_second_win(player);
    ASSERT_THAT(player.screen(), HasSubstr("Player 2 wins!"));
    player.press(Key::backspace);
    player.wait(2s);
    player.release(Key::backspace);
    player.wait(100ms);
    player.tap(Key{'J'});
    player.wait_for_end();
    ASSERT_THAT(player.screen(), HasSubstr("Player 1 wins!"));
    player.tap(Key::space);
    EXPECT_THAT(player.screen(), HasSubstr("Rounds won: 1 – 0"));
    player.launch();
    EXPECT_THAT(player.kept(), testing::SizeIs(1));
}

TEST(Match, KeepsItsTallyWhereverItIsLeft) {
    const std::vector<std::function<void(Player&)>> moments{[](Player&) {},
                                                            [](Player& p) {
                                                                p.tap(Key::space);
                                                                p.wait(100ms);
                                                            },
                                                            [](Player& p) {
                                                                p.tap({Key::space, Key::up});
                                                                p.wait_for_step();
                                                                p.tap(Key::space);
                                                            }};
    for (const bool killed : {false, true}) {
        for (const auto& go_on : moments) {
            Player player(duel);
            let_the_second_win(player);
            go_on(player);
            killed ? player.kill() : player.quit();
            player.launch();
            ASSERT_THAT(player.kept(), testing::SizeIs(1));
            EXPECT_THAT(player.screen(), HasSubstr("rounds won 0 – 1"));
            player.tap(Key::enter);
            let_the_second_win(player);
            player.tap(Key::space);
            EXPECT_THAT(player.screen(), HasSubstr("Rounds won: 0 – 2"));
        }
    }
}

TEST(Match, ThatIsDecidedOrGivenUpIsNotKept) {
    Player player(duel);
    for (int round = 0; round < 3; ++round) {
        player.tap(Key::f2);
        let_the_second_win(player);
    }
    player.launch(duel);
    EXPECT_THAT(player.kept(), IsEmpty());
    let_the_second_win(player);
    player.choose({"Custom", "Plain Snake"});
    player.launch();
    EXPECT_THAT(player.kept(), IsEmpty());
}

TEST(Match, OnAWorldTheCameraAndTheCardsSettleDuringTheCountdown) {
    Player player;
    player.write("config/settings.json",
                 R"({"game": {"mode": "world", "level": "hill", "rivals": 1}})");
    player.launch();
    const float whole = player.shell->frame().camera.distance;
    ASSERT_THAT(player.screen(), HasSubstr("Journey"));
    player.tap(Key::up);
    player.wait(1400ms);
    ASSERT_EQ(player.steps(), 0);
    EXPECT_THAT(player.screen(), Not(HasSubstr("Journey")));
    const float counting = player.shell->frame().camera.distance;
    player.wait(1s);
    const float playing = player.shell->frame().camera.distance;
    EXPECT_LT(std::abs(counting - playing), std::abs(whole - playing) / 20);
}

TEST(Match, APauseHoldsTheCountdown) {
    Player player(duel);
    player.tap(Key::up);
    player.wait(700ms);
    player.tap(Key::space);
    player.wait(5s);
    player.tap(Key::space);
    player.wait(700ms);
    EXPECT_EQ(player.steps(), 0);
    player.wait(700ms);
    EXPECT_GT(player.steps(), 0);
}

TEST(KeptRound, AnyProgressIsKeptEvenWithNoPoints) {
    Player poisoned({.more = {"--twist", "poison", "--goal", "25"}});
    poisoned.eat_up_to(3);
    const snake::State& state = poisoned.round().state();
    const auto distance_after = [&](snake::Turn turn) {
        const snake::Cell toadstool = state.first(snake::ItemKind::toadstool)->cell;
        return state.obstacle(0, turn)
                   ? 999
                   : manhattan_distance(*state.board, state.ahead(0, turn).value().cell, toadstool);
    };
    while (state.snakes[0].score > 0)
        poisoned.step_with(std::ranges::min(snake::all_turns, {}, distance_after));
    poisoned.launch();
    EXPECT_THAT(poisoned.kept(), ElementsAre(0));

    Player finder;
    finder.launch({.level = finder.write("gem", ".>*...\n......\n......\n").string()});
    finder.step_with(snake::Turn::none);
    finder.launch();
    EXPECT_THAT(finder.kept(), ElementsAre(0));
}

}  // namespace
}  // namespace snake3d::test
