// The cards beside the first board.
#include "player/player.hpp"

namespace snake3d::test {
namespace {

using base::PadButton;

constexpr std::array cards{"Journey", "Worlds", "Daily", "Versus", "Custom", "Extras"};

TEST(TitleMenu, CostsNothingWhileItWaitsAndMeltsAwayAsTheRoundStarts) {
    Player player;
    for (const char* card : cards) EXPECT_THAT(player.screen(), HasSubstr(card));
    EXPECT_THAT(player.screen(), Not(HasSubstr("Score")));
    player.wait(2s);
    EXPECT_EQ(player.shell->idle_timeout(), std::nullopt);
    player.tap(Key::up);
    player.wait_for_step();
    EXPECT_THAT(player.screen(), Not(HasSubstr("Journey")));
    EXPECT_THAT(player.screen(), HasSubstr("Score"));
}

TEST(TitleMenu, ADigitAClickAndAGamepadEachOpenTheSameThing) {
    using enum PadButton;
    const std::vector<std::vector<PadButton>> ways{
        {left_trigger}, {left_trigger, right},      {left_trigger, right, right},
        {start, up},    {left_trigger, left, left}, {left_trigger, left}};
    Player player;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        player.launch();
        player.tap(static_cast<Key>('1' + i));
        const std::string opened = player.screen();
        EXPECT_THAT(opened, Not(HasSubstr("Cards")));

        player.launch();
        player.click(cards[i]);
        EXPECT_EQ(player.screen(), opened);

        player.launch();
        player.tap({Key::escape, static_cast<Key>('1' + i)});
        EXPECT_EQ(player.screen(), opened);

        player.launch();
        for (const PadButton button : ways[i]) player.tap(button);
        EXPECT_EQ(player.row().label, cards[i]);
    }
}

TEST(TitleMenu, StandsRoundWhicheverGameWasChosenLastAndLeadsBackToSnake) {
    Player player;
    player.tap(Key{'6'});
    player.choose({"Tank"});
    player.launch();
    EXPECT_EQ(player.shell->games.current->info.name, "tank");
    for (const char* card : cards) EXPECT_THAT(player.screen(), HasSubstr(card));

    player.tap(Key::escape);
    player.choose({"Back to Snake"});
    player.launch();
    EXPECT_EQ(player.shell->games.current->info.name, "snake");
}

TEST(TitleMenu, WorldsLeadsOnToTheMazes) {
    Player player;
    player.tap({Key{'2'}, Key::up, Key::enter, Key::enter});
    EXPECT_EQ(player.setup().mode, snake::Mode::maze);
}

TEST(TitleMenu, TabLeadsToTheCardsFromEveryGame) {
    for (const char* game : {"snake", "breakout", "tank"}) {
        Player player({.game = game});
        player.tap(Key::tab);
        EXPECT_EQ(player.row().label, cards.front()) << game;
    }
}

}  // namespace
}  // namespace snake3d::test
