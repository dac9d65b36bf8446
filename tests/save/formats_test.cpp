#include <rapidcheck.h>

#include <algorithm>

#include "scratch.hpp"
#include "snake3d/save/scores.hpp"
#include "snake3d/save/settings.hpp"

namespace snake3d::save {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const fs::path version_1 = fs::path(SNAKE3D_TESTS_DIR) / "save/version-1";
const TableKey classic{.board = "classic", .size = {11, 11}};

Settings nothing_default() {
    Settings settings{.game = {base::GameKind::tank, snake::Mode::maze, base::Size{9, 6},
                               "Zwei Räume", 12, 2, 1, snake::Strength::hard},
                      .window = base::Size{1280, 720},
                      .fullscreen = true,
                      .quality = base::Quality::high,
                      .volume = 35,
                      .muted = true,
                      .mouse_sensitivity = 250,
                      .steering = Steering::left_right,
                      .theme = base::Theme::night,
                      .text_size = 125,
                      .reduced_motion = true,
                      .relaxed = true};
    settings.keys[base::Action::up] = base::Key::keypad_0;
    return settings;
}

class Formats : public Scratch {
protected:
    SettingsRead settings_from(std::string_view text) const {
        write_file(folders.settings_file(), text);
        return read_settings(folders.settings_file());
    }

    Scores scores_from(std::string_view text) const {
        write_file(folders.scores_file(), text);
        return read_scores(folders.scores_file());
    }
};

TEST_F(Formats, EverySettingSurvivesASave) {
    for (const Settings& settings : {Settings(), nothing_default()}) {
        update_settings(folders.settings_file(), {}, settings);
        const SettingsRead read = read_settings(folders.settings_file());
        EXPECT_EQ(read.settings, settings);
        EXPECT_THAT(read.complaints, IsEmpty());
    }
}

TEST_F(Formats, FilesOfVersion1StillOpen) {
    EXPECT_EQ(read_settings(version_1 / "settings.json").settings, nothing_default());
    EXPECT_EQ(to_text(read_scores(version_1 / "scores.json")),
              "Snake, Two rooms, 9x6, speed 8, 1 rival, hard\n"
              "   #   Score  Length  Date        Replay\n"
              "   1      12      14  2027-01-02  score-2027-01-02-153000-9f3a61.json\n"
              "   2       3       5  2027-01-01\n"
              "\n"
              "Tank\n"
              "   #   Score  Date\n"
              "   1     450  2027-01-02\n");
}

TEST_F(Formats, SettingsMayBeTypedLoosely) {
    const SettingsRead read = settings_from(
        "\xEF\xBB\xBF\r\n// mine\r\n"
        R"({"version": "1", "Volume": 20.0, "THEME": "Night", "keys": {"Up": "page up"}})");
    Settings expected{.volume = 20, .theme = base::Theme::night};
    expected.keys[base::Action::up] = base::Key::page_up;
    EXPECT_EQ(read.settings, expected);
    EXPECT_THAT(read.complaints, IsEmpty());
}

TEST_F(Formats, OneBadValueIsNamedAndFallsBackAlone) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("volume": 101)", R"("volume" is ignored: it must be a whole number from 0 to 100.)"},
        {R"("volume": 4294967346)", "volume"},
        {R"("volume": 0.5)", "volume"},
        {R"("volume": "50")", "volume"},
        {R"("volume": null)", "volume"},
        {R"("muted": 1)", "true or false"},
        {R"("theme": "pink")", "one of meadow, contrast, night"},
        {R"("quality": 3)", "one of fast, high, or null"},
        {R"("window": [800, 0])", "window"},
        {R"("window": [800])", "window"},
        {R"("keys": {"up": "Any"})", "keys.up"},
        {R"("keys": 7)", R"("keys" is ignored)"},
        {R"("game": {"mode": "maze"})", "needs a level"},
        {R"("game": {"size": [2, 2]})", "game.size"},
        {R"("volme\u001b": 5)", R"("volme?" is ignored: there is no such setting)"}};
    for (const auto& [entry, words] : cases) {
        const SettingsRead read = settings_from("{" + entry + R"(, "relaxed": true})");
        EXPECT_EQ(read.settings, Settings{.relaxed = true}) << entry;
        EXPECT_THAT(read.complaints, ElementsAre(HasSubstr(words))) << entry;
    }
}

TEST_F(Formats, AChoiceThatTheBoardCannotTakeFallsBackAlone) {
    const SettingsRead read =
        settings_from(R"({"game": {"mode": "cube", "size": [5, 5], "rivals": 2, "speed": 3}})");
    EXPECT_EQ(read.settings.game,
              (GameChoice{.mode = snake::Mode::cube, .size = base::Size{5, 5}, .speed = 3}));
    EXPECT_THAT(read.complaints, ElementsAre(HasSubstr("game.rivals")));
}

TEST_F(Formats, SavingOneSettingLeavesWhatElseTheFileSays) {
    settings_from(R"({"volume": 999, "later": [1]})");
    update_settings(folders.settings_file(), {}, {.muted = true});
    EXPECT_THAT(contents(folders.settings_file()),
                testing::AllOf(HasSubstr("999"), HasSubstr("later")));
}

TEST_F(Formats, WhatIsNoVersionedObjectIsDamaged) {
    const std::string deep = R"({"a":)" + std::string(20'000, '[') + std::string(20'000, ']') + "}";
    for (const std::string& text : std::vector<std::string>{"", "[]", "{", R"({"version": "one"})",
                                                            R"({"a": 1e999})", "\xFF", deep}) {
        EXPECT_THAT([&] { settings_from(text); }, fails_with<DamagedFile>("settings.json"));
    }
    EXPECT_THAT([&] { settings_from("{\n\"muted\": yes\n}"); }, fails_with("line 2"));
    EXPECT_THAT([&] { scores_from("{}"); }, fails_with<DamagedFile>("tables"));
    EXPECT_THAT([&] { scores_from(R"({"tables": [4]})"); }, fails_with<DamagedFile>("game"));
    EXPECT_THAT(names_in(folders.data), ElementsAre("scores.json"));
}

TEST_F(Formats, ALevelsTitleStaysTextAndFindsItsTableAgain) {
    const TableKey key{.board = "{} \x1B[2J\xFF", .level_id = "7", .size = {9, 6}};
    Scores scores;
    scores.add(key, {.points = 4, .date = "\a"});
    write_scores(folders.scores_file(), scores);
    const Scores read = read_scores(folders.scores_file());
    EXPECT_EQ(read, scores);
    EXPECT_EQ(read.table(key).size(), 1);
    EXPECT_THAT(to_text(read), HasSubstr("Snake, {} ?[2J\uFFFD, 9x6\n"));
    EXPECT_THAT(to_text(read), testing::Not(HasSubstr("\a")));
}

TEST(ScoreTables, HoldTheTenBestWithTheEarlierOfEqualsFirst) {
    EXPECT_TRUE(rc::check([](const std::vector<std::uint8_t>& rounds) {
        Scores scores;
        std::vector<Score> all;
        for (const std::uint8_t round : rounds) {
            const Score score{.points = round % 16, .length = static_cast<int>(all.size())};
            const auto ahead = std::ranges::count_if(
                all, [&](const Score& earlier) { return earlier.points >= score.points; });
            RC_ASSERT(scores.add(classic, score).value_or(0) == (ahead < 10 ? ahead + 1 : 0));
            all.insert(all.begin() + ahead, score);
        }
        all.resize(std::min<std::size_t>(all.size(), 10));
        RC_ASSERT(std::ranges::equal(scores.table(classic), all));
    }));
}

TEST(ScoreTables, EachPartOfTheKeyMakesATableOfItsOwn) {
    std::vector<TableKey> keys(7, classic);
    keys[1].game = base::GameKind::tank;
    keys[2].board = "wrap";
    keys[3].level_id = "1";
    keys[4].size.height = 12;
    keys[5].speed = 5;
    keys[6].company = "1 rival, easy";
    Scores scores;
    EXPECT_EQ(to_text(scores), "No scores yet.\n");
    for (const TableKey& key : keys) EXPECT_EQ(scores.add(key, {.points = 1}), 1);
}

}  // namespace
}  // namespace snake3d::save
