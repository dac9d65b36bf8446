#include "snake3d/snake/formats/level_reader.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cstdlib>
#include <filesystem>

#include "level_refusal.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/rules/game.hpp"
#include "support/reading.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

using test::replaced;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string two_rooms =
    "Two rooms\n"
    "#########\n"
    "#1..#...#\n"
    "#...#.v.#\n"
    "#.^.#...#\n"
    "#...#..1#\n"
    "#########\n";

std::string open_field(int width, int height) {
    std::string text;
    for (int y = 0; y < height; ++y) text += std::string(width, '.') + '\n';
    return text.replace(1, 1, ">");
}

TEST(LevelReader, ReadsWallsStartsAndPortals) {
    const Level level = read_level(two_rooms);
    EXPECT_EQ(level.title, "Two rooms");
    EXPECT_EQ(level.size, (base::Size{9, 6}));
    EXPECT_EQ(level.walls.size(), 30U);
    EXPECT_THAT(level.starts,
                ElementsAre(Start{{6, 2}, Heading::down}, Start{{2, 3}, Heading::up}));
    EXPECT_THAT(level.portals, ElementsAre(Portal{{1, 1}, {7, 4}}, Portal{{7, 4}, {1, 1}}));
}

TEST(LevelReader, AFileAsPeopleSaveItGivesTheSameLevel) {
    for (const std::string& form : {
             "\n \n" + two_rooms + "\n\t\n",
             "\xEF\xBB\xBF" + two_rooms,
             two_rooms.substr(0, two_rooms.size() - 1),
             replaced(two_rooms, "\n", "\r\n"),
             replaced(two_rooms, "\n", "\r"),
             replaced(two_rooms, "\n", " \t\n   "),
             replaced(two_rooms, "rooms\n", "rooms\n\n"),
             replaced(two_rooms, "v", "V"),
             replaced(two_rooms, ".", " "),
         }) {
        EXPECT_EQ(read_level(form), read_level(two_rooms)) << form;
    }
}

TEST(LevelReader, TheTitleIsOptionalAndStaysHarmlessText) {
    EXPECT_EQ(read_level("\xEF\xBB\xBF.>..").title, "");
    for (const std::string title : {"Level 12", "{0} %s", "# My maze #", "Лабиринт", "Lv 1",
                                    "No. 1.2", "1.2", "* * *", "Лаба", "--"}) {
        EXPECT_EQ(read_level(title + "\n.>..").title, title);
    }
    EXPECT_EQ(read_level("red\x1B[m\n.>..").title, "red?[m");
}

TEST(LevelReader, AnythingElseIsRefusedWithItsLineColumnAndCause) {
    const std::pair<std::string, std::string> cases[] = {
        {"", "line 1, column 1: the file is empty"},
        {"\nJust words", "line 2, column 1: there is a title, but no rows"},
        {"##x#\n.>..", "line 1, column 3: 'x' is not a tile"},
        {"+---+\n#.>.#", "line 1, column 1: '+' is not a tile"},
        {"XXXX\n.>..", "line 1, column 1: 'X' is not a tile"},
        {"┌──┐\n.>..", "line 1, column 1: the character U+250C is not a tile"},
        {"####\n#   \n#.>.",
         "line 2, column 2: this row is 1 cell wide, but the one on line 1 is 4; spaces at the "
         "ends of a row are dropped, so write dots"},
        {"Title\r\n\r\n  .>.0", "line 3, column 6: '0' is not a tile"},
        {"Title\nby a friend\n.>..", "line 2, column 1: 'b' is not a tile"},
        {".>\t.", "line 1, column 3: a tab is not a tile"},
        {".>.\x1B.", "line 1, column 4: the character U+001B is not a tile"},
        {std::string("\xFF\xFE#\0#\0", 6), "line 1, column 4: this is not plain text"},
        {".>..\n...", "line 2, column 4: this row is 3 cells wide, but the one on line 1 is 4"},
        {".>..\n\n....", "line 2, column 1: a blank line splits the level"},
        {"Title\n....", "line 2, column 1: the level has no start"},
        {".>.1", "line 1, column 4: portal '1' has no twin"},
        {".>.2\n2.2.", "line 2, column 3: portal '2' appears a third time"},
        {"....\n#>..", "line 2, column 2: the start has no room for a snake of two"},
        {".>>.", "line 1, column 3: the start has no room for a snake of two"},
        {".<.>.", "line 1, column 4: the start has no room for a snake of two"},
        {".^..", "line 1, column 2: the start has no room for a snake of two"},
        {"#.>#.", "line 1, column 3: the start leaves no room for food"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(level_refusal(text), StartsWith(message));
}

TEST(LevelReader, ALevelPastALimitIsRefused) {
    EXPECT_EQ(read_level("Vast\n" + open_field(128, 128)).size, (base::Size{128, 128}));
    EXPECT_THAT(level_refusal(open_field(129, 4)),
                StartsWith("line 1, column 129: the level is larger"));
    EXPECT_THAT(level_refusal("Tall\n" + open_field(4, 129)),
                StartsWith("line 130, column 1: the level"));
    EXPECT_THAT(level_refusal(two_rooms + std::string(max_flat_level_bytes, '\n')),
                HasSubstr("1 MB"));
    EXPECT_THAT(level_refusal(std::string(201, 't') + "\n.>.."),
                HasSubstr("limit of 200 characters"));
    EXPECT_THAT(level_refusal(replaced(open_field(4, 66), "....", ".>..")),
                HasSubstr("limit of 64"));
}

RC_GTEST_PROP(LevelReader, AnyPictureIsRefusedByPlaceOrCanBePlayed, ()) {
    const int width = *rc::gen::inRange(1, 6);
    const auto tile = rc::gen::elementOf(std::string("..........##>^1"));
    std::string text;
    for (int rows = *rc::gen::inRange(1, 6); rows > 0; --rows) {
        text += *rc::gen::container<std::string>(width, tile) + '\n';
    }
    const std::string message = level_refusal(text);
    if (message != "accepted") {
        RC_ASSERT(message.starts_with("line "));
    } else {
        RC_ASSERT(test::wandering_round(setup_for(read_level(text)), 50).timeline.size() > 0);
    }
}

/// A Nibbles level that is all `floor` but for `corner`, drawn at its top left.
std::string nibbles(const std::vector<std::u32string>& corner, char32_t floor = U'.') {
    std::u32string text;
    for (std::size_t y = 0; y < 66; ++y) {
        std::u32string row = y < corner.size() ? corner[y] : U"";
        row.resize(92, floor);
        text += row + U'\n';
    }
    return base::encode(text);
}

const std::string modern = nibbles({U"┏━┓┗┛┻┣┫┳╋",  //
                                    U"┃▶..++..++..++", U"┃◀▼.+Q..+Q..+Z.z", U"┃..▲"});

TEST(Nibbles, TheMarkerIsTheTailAndACapitalIsTheCornerOfAWidePortal) {
    const Level level = read_level(replaced(modern, "◀", "."));
    EXPECT_EQ(level.size, (base::Size{92, 66}));
    EXPECT_EQ(level.walls.size(), 13U);
    EXPECT_THAT(level.starts,
                ElementsAre(Start{{2, 1}, Heading::right}, Start{{2, 3}, Heading::down},
                            Start{{3, 2}, Heading::up}));
    EXPECT_THAT(level.portals,
                ElementsAre(Portal{{4, 1}, {8, 1}, 2, true, 1}, Portal{{8, 1}, {4, 1}, 2, true, 1},
                            Portal{{12, 1}, {15, 2}, 2, false, 10}));
}

TEST(Nibbles, BothEncodingsGiveTheSameLevelHoweverTheyAreSaved) {
    const Level level = read_level(nibbles({U"┏━┓┗┛┻┣┫┳╋┃", U"◀.▶.▼..++", U"......▲+V.v"}));
    const std::string old = nibbles({U"bcdefghijkl", U"napao", U"aaaaaamaVav"}, U'a');
    EXPECT_EQ(level.starts.front(), (Start{{91, 1}, Heading::left}));  // Open edges wrap.
    EXPECT_EQ(read_level(old), level);
    EXPECT_EQ(read_level("\xEF\xBB\xBF\n" + replaced(old, "\n", " \r\n")), level);
    EXPECT_EQ(read_level("a field\n" + old).title, "a field");
}

TEST(Nibbles, ALoneCapitalIsFloor) {
    EXPECT_EQ(read_level(nibbles({U"▶.++", U"┃.+Q"})), read_level(nibbles({U"▶", U"┃"})));
}

TEST(Nibbles, WhatCannotBePlayedIsRefusedByName) {
    const auto with = [](const std::u32string& row) { return level_refusal(nibbles({U"▶", row})); };
    EXPECT_THAT(with(U"...r"), HasSubstr("portal 'r' is an exit with no entrance"));
    EXPECT_THAT(with(U"...R.R.r"), HasSubstr("portal 'r' is one exit too many"));
    EXPECT_THAT(with(U"R...R"), HasSubstr("the portal overlaps"));
    EXPECT_THAT(with(U"...rR"), HasSubstr("the portal's exit is not on the floor"));
    EXPECT_THAT(with(U"━━━?"), HasSubstr("line 2, column 4: '?' is not a tile"));
    EXPECT_THAT(level_refusal(modern), HasSubstr("no room for the snake's head"));
    EXPECT_THAT(level_refusal(modern.substr(0, modern.size() - 93)),
                HasSubstr("but this is 92x65"));
}

TEST(Nibbles, AllLevelsOfTheInstalledPackageCanBePlayed) {
    const char* elsewhere = std::getenv("SNAKE3D_NIBBLES_LEVELS");
    const std::filesystem::path folder = elsewhere ? elsewhere : "/usr/share/gnome-nibbles/levels";
    if (!exists(folder)) GTEST_SKIP() << "gnome-nibbles is not installed";
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        SCOPED_TRACE(entry.path());
        const Level level = read_level(test::contents_of(entry.path()));
        snake::Setup setup = setup_for(level);
        setup.players = max_snakes;
        validate(setup);
        const State start = starting_state(setup);
        EXPECT_GT(start.cells.free_count(), 1000);
        for (int i = 0; i < max_snakes; ++i) EXPECT_FALSE(start.obstacle(i, Turn::none));
        const Replay round = test::wandering_round(setup, 100);
        EXPECT_EQ(read_replay(write_replay(round)), round);
        ++count;
    }
    EXPECT_EQ(count, 26);
}

}  // namespace
}  // namespace snake3d::snake
