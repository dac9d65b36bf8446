// An option beats a saved setting, which beats the default; options are not saved.
#include "snake3d/snake/options/options.hpp"
#include "player/player.hpp"
#include "snake3d/snake/options/option_json.hpp"

namespace snake3d::test {
namespace {

using base::Size;
using shell::Settings;
using snake::Mode;

Settings usual() {
    return {.game_options =
                saved_game({{"mode", "wrap"}, {"size", {15, 15}}, {"speed", 4}, {"rivals", 2}}),
            .window = {{1024, 768}},
            .quality = base::Quality::high};
}

snake::Setup saved_setup(Player& player) {
    return snake::with_options({}, snake::parse_values(player.saved_settings().game_options));
}

TEST(Options, BeatOnlyTheSettingsThatTheyName) {
    const Player player({.speed = 9, .more = {"--window", "640x480", "--mute"}}, usual());
    EXPECT_EQ(
        player.setup(),
        (snake::Setup{.mode = Mode::wrap, .size = {15, 15}, .speed = 9, .seed = 7, .rivals = 2}));
    EXPECT_EQ(player.shell->settings->window, (Size{640, 480}));
    EXPECT_EQ(player.shell->settings->quality, base::Quality::high);
    EXPECT_TRUE(player.shell->settings->muted);
}

TEST(Options, AreNotSavedAlongWithWhatThePlayerChanges) {
    for (Launch launch : {Launch{.mode = Mode::cube, .size = {{5, 5}}, .speed = 9},
                          {.level = "gates", .players = 2, .more = {"--strength", "hard"}},
                          {.size = {{20, 20}}, .rivals = 0},
                          {.game = "tank", .more = {"--fullscreen"}}}) {
        launch.more.insert(launch.more.end(),
                           {"--window", "640x480", "--quality", "fast", "--mute"});
        Player player({}, usual());
        player.launch(launch, {{640, 480}, {640, 480}});
        player.choose({"New game"});
        if (player.in_menu()) player.choose({"Play"});
        player.choose({"Settings", "Volume"});
        Settings louder = usual();
        louder.volume += 10;
        EXPECT_EQ(player.saved_settings(), louder);
    }
}

TEST(Options, ARowThatThePlayerChangesIsSavedAndTheSavedGameStaysPlayable) {
    Player player({.mode = Mode::classic, .speed = 9}, usual());
    player.choose({"New game", "Size", "Rivals", "Play"});
    EXPECT_EQ(saved_setup(player),
              (snake::Setup{.mode = Mode::wrap, .size = {15, 15}, .speed = 4, .rivals = 3}))
        << "the size was for another board";

    player.choose({"New game", "Board", "Play"});
    EXPECT_EQ(saved_setup(player),
              (snake::Setup{.mode = Mode::cube, .size = {7, 7}, .speed = 4, .rivals = 3}));
}

TEST(Options, WithoutThemTheLastGameChosenComesBack) {
    Player player;
    player.choose({"New game", "Board", "Size", "Pace", "Play"});
    const snake::Setup chosen = player.setup();
    player.choose({"Extras", "Breakout"});
    player.launch();
    EXPECT_EQ(player.game().table().game, "breakout");
    player.launch({.game = "snake"});
    EXPECT_EQ(player.setup(), chosen);
}

TEST(Options, WhatDoesNotGoWithThemGivesWayAndTheRestStays) {
    const auto setup_from = [](const Launch& launch, const base::Json& saved) {
        const Player player(launch, {.game_options = saved_game(saved)});
        EXPECT_THAT(player.shell->feedback.notices.shown(), IsEmpty());
        const snake::Setup& setup = player.setup();
        return std::tuple{setup.mode, setup.size.width, setup.snake_count(), setup.speed.value()};
    };
    EXPECT_EQ(setup_from({.mode = Mode::cube}, base::Json::parse(usual().game_options)),
              std::tuple(Mode::cube, 7, 3, 4));
    EXPECT_EQ(setup_from({.players = 3}, base::Json::parse(usual().game_options)),
              std::tuple(Mode::wrap, 15, 3, 4));
    EXPECT_EQ(setup_from({.players = 2}, {{"mode", "cube"}, {"size", 3}, {"speed", 5}}),
              std::tuple(Mode::classic, 11, 2, 5));
    EXPECT_EQ(
        setup_from({.size = {{30, 30}}}, {{"mode", "maze"}, {"level", "gates"}, {"speed", 5}}),
        std::tuple(Mode::classic, 30, 1, 5));
}

TEST(Options, ASavedLevelThatHasGoneIsNamedAndAnotherBoardCanBeChosen) {
    Player player({}, {.game_options = saved_game({{"mode", "maze"}, {"level", "gone.txt"}})});
    EXPECT_THAT(player.screen(), HasSubstr("gone.txt"));
    player.choose({"New game", "Play"});
    EXPECT_EQ(saved_setup(player).mode, Mode::classic);
}

TEST(Options, AFileThatCannotBeUsedIsAnErrorThatNamesIt) {
    Player player;
    const auto lone = player.write("lone", "...\n.^.\n...\n");
    for (const Launch& launch : {Launch{.level = "absent"}, {.replay = "absent"}}) {
        EXPECT_THAT([&] { player.launch(launch); },
                    testing::ThrowsMessage<std::runtime_error>(HasSubstr("absent")));
    }
    EXPECT_THROW(player.launch({.level = lone.string(), .rivals = 1}), std::invalid_argument);
}

TEST(Window, OnlyASizeThatThePlayerChoseIsRemembered) {
    Player player;
    player.resize({800, 600});
    player.resize({0, 0});
    player.resize({800, 600});
    player.tap(Key::f11);
    player.resize({1920, 1080});
    player.tap(Key::f11);
    player.resize({800, 600});
    EXPECT_EQ(player.saved_settings(), Settings{});
    player.send(base::Resized{{900, 700}, {1800, 1400}});
    EXPECT_EQ(player.saved_settings().window, (Size{900, 700}));
}

TEST(Options, ASavedGoalIsDroppedByNoneAndEveryChoiceByPlainSnake) {
    Player player({},
                  {.game_options = saved_game({{"mode", "wrap"}, {"goal", 25}, {"rivals", 1}})});
    EXPECT_EQ(player.setup().goal, 25);
    player.launch({.more = {"--goal", "None"}});
    EXPECT_EQ(player.setup().goal, std::nullopt);

    player.tap({Key::escape, Key{'5'}});
    player.choose({"Plain Snake"});
    player.launch();
    EXPECT_EQ(player.setup(), snake::Setup{.seed = 7});
}

}  // namespace
}  // namespace snake3d::test
