#include <gmock/gmock.h>

#include <string>

#include "level_refusal.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/formats/replay.hpp"
#include "snake3d/snake/formats/report.hpp"
#include "support/reading.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

using test::replaced;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string picture =
    "OOOOOO\n"
    "OOOOOO1\n"
    "OOOOOO\n"
    "OOOOOO\n"
    "--\n"
    "SW..#.\n"
    "OO.^.@\n"
    "..1...\n"
    "--\n"
    "*\n";
const std::string hill = "Little hill\ngoal: 5\npar: 40\ntwists: twin\n" + picture;

TEST(WorldReader, ReadsLayersFromTheLowestUp) {
    const Level level = read_level(hill);
    EXPECT_EQ(level.solid.value().paint({1, 1, 0}), static_cast<Paint>(Material::wood));
    EXPECT_THAT(level.walls, ElementsAre(Spot{4, 0, 1}));
    EXPECT_THAT(level.starts, ElementsAre(Start{{3, 1, 1}, Heading::up}));
    EXPECT_THAT(level.portals,
                ElementsAre(Portal{{6, 1, 0}, {2, 2, 1}}, Portal{{2, 2, 1}, {6, 1, 0}}));
    EXPECT_EQ(level.burrow, (Spot{5, 1, 1}));
    EXPECT_EQ(level.gem, (Spot{0, 0, 2}));
    EXPECT_EQ(report_on(level),
              R"({"kind":"world","blocks":28,"size":[6,4,2],"cells":69,"starts":1,"portals":2,)"
              R"("goal":5,"par":40,"twists":["twin"]})"
              "\n");
}

TEST(WorldReader, AFileAsPeopleSaveItGivesTheSameWorld) {
    for (const std::string& form : {
             "\xEF\xBB\xBF\n" + replaced(hill, "\n", " \r\n"),
             replaced(replaced(hill, "O", "o"), "SW", "sw"),
             replaced(hill, "--\n", "\n-----\n\n"),
             replaced(hill, "--", "—"),
             replaced(hill, "\n", "\n  "),
             replaced(hill, "twin\n", "twin\n--\n") + "--\n",
             replaced(hill, "1...", "1"),
             replaced(hill, "W..#", "W  #"),
         }) {
        EXPECT_EQ(read_level(form), read_level(hill)) << form;
    }
}

TEST(WorldReader, ATitleMayBeSpeltWithTheLettersOfBlocks) {
    for (const std::string title : {"Bowl", "Wormys", "Zoo", "MY WORLD", "WORLD", "Lv 1", "Door"}) {
        EXPECT_EQ(read_level((title + '\n').append(picture)).title, title);
    }
    for (const std::string row : {"OO", "oooooo", "SSWWOO", "O.S"}) {
        EXPECT_EQ(read_level(row + "\nOOOOOO\n--\n..\n.>").title, "") << row;
    }
}

std::string above_a_slab(const std::string& line, std::size_t width) {
    const std::string row = std::string(width, 'O') + '\n';
    return line + '\n' + row + row + row + "--\n...\n.>";
}

TEST(WorldReader, WordsAboveASlabAreNeverReadAsBlocks) {
    for (const std::size_t width : {4, 5, 8, 10}) {
        for (const std::string title : {"# My world", "my world", "# Moo"}) {
            EXPECT_EQ(read_level(above_a_slab(title, width)).title, title) << width;
        }
        EXPECT_THAT(level_refusal(above_a_slab("goal: 5\nMY WORLD", width)),
                    HasSubstr("goes above the headers"));
    }
    for (const auto& [line, width] : {std::pair{"R2D2", 4},
                                      {"R2D2", 5},
                                      {"WORLD", 5},
                                      {"MY WORLD", 8},
                                      {"MR. BOSS", 5},
                                      {"DOOR", 4},
                                      {"OW", 5}}) {
        EXPECT_THAT(level_refusal(above_a_slab(line, width)), HasSubstr("'title:'")) << line;
        EXPECT_EQ(read_level(above_a_slab("title: " + std::string(line), width)).title, line);
    }
    EXPECT_EQ(read_level(above_a_slab("title: Paints\nWORLD", 5)).size.height, 4);
    for (const std::string row :
         {"OOS  WOO", "SW    WI", "SOW.....", "SOOOOOOW", "OOS OOOO", "OOOS", "OOSO"}) {
        EXPECT_EQ(read_level(above_a_slab(row, 8)).size.height, 4) << row;
        EXPECT_EQ(read_level(above_a_slab("goal: 5\n" + row, 8)).size.height, 4) << row;
    }
    for (const std::string row : {"OSSSO", "OO", "OO OO", "#OOOO", "SOOOO"}) {
        EXPECT_EQ(read_level(above_a_slab(row, 5)).size.height, 4) << row;
    }
}

TEST(WorldReader, AWorldWithNoLayersIsToldToHaveSome) {
    for (const char* text : {"OO^OO", "OOOOO\nOO^OO\nOOOOO", "Mine\nOO^OO", "OO^OO\nOOOOO"}) {
        EXPECT_THAT(level_refusal(text), HasSubstr("a line of --")) << text;
    }
}

TEST(WorldReader, AMistakeIsNamedWithItsLineAndColumn) {
    const std::pair<std::string, std::string> cases[] = {
        {"OOXO\nOOOO\n--\n.>", "line 1, column 3: 'X' is not a tile; use O"},
        {"OOO\nOOO", "line 1, column 1: the world has no start"},
        {"...\n--\n.>.", "line 1, column 1: the world has no blocks"},
        {"OO\n--\n..>", "line 3, column 3: the start has no block below it"},
        {"OOO\n--\nO>", "line 3, column 2: the start has no room for a snake of two"},
        {"OO\n--\n.>.#", "line 3, column 4: the wall touches no block"},
        {"OO\n--\n.>\n--\n.*", "line 5, column 2: the gem touches no block"},
        {"OO1\n--\n.>.1", "line 3, column 4: the portal touches no block"},
        {"OO1\n--\n.>", "line 1, column 3: portal '1' has no twin"},
        {"@OO@\n--\n..>", "line 1, column 4: a level has at most one '@'"},
        {"OO...O\n--\n.>...@", "line 3, column 6: no snake can get to the burrow"},
        {"OO...O\n--\n.>...*", "line 3, column 6: no snake can get to the gem"},
        {"OO\n\nOO\n--\n.>", "line 2, column 1: a blank line splits"},
        {"OOOO\n--\n  >", "line 3, column 3: spaces at the start of a row"},
        {std::string(1025, 'O') + "\n--\n.>", "line 1, column 1025: the world is past the limit"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(level_refusal(text), StartsWith(message));
}

TEST(WorldReader, TheWidestWorldHasRoomForThingsAtItsEnds) {
    const Level level = read_level('#' + std::string(1024, 'O') + "@\n--\n..>");
    EXPECT_EQ(level.size, (base::Size{1024, 1}));
    const Replay round = test::wandering_round(setup_for(level), 20);
    EXPECT_EQ(read_replay(write_replay(round)), round);
}

TEST(WorldId, FollowsTheShapeAndWhatStandsOnItButNotItsLooks) {
    const auto id = [](const std::string& text) { return level_id(read_level(text)); };
    EXPECT_EQ(id(hill), "96455604ebc9");
    EXPECT_EQ(id(replaced(picture, "SW", "YI")), id(hill));
    for (const std::string gone : {"#", "@", "*", "1", "W"}) {
        EXPECT_NE(id(replaced(picture, gone, ".")), id(hill)) << gone;
    }
}

TEST(WorldReplay, CarriesTheWorldItsHeadersAndThePlayersOwnChoices) {
    snake::Setup setup = setup_for(read_level("seed: 4\nland: snow\nhint: Up: always\n" + picture));
    setup.twists = Twists().with(Twist::feast).with(Twist::poison);
    setup.goal = 30;
    setup.rivals = 1;
    const Replay round = test::wandering_round(setup, 80);
    const std::string text = write_replay(round);
    EXPECT_EQ(read_replay(text), round);
    EXPECT_THAT(text, HasSubstr(R"("runs": "24 1 1 2 1 3 4 0 2 1 16 0")"));

    const std::string changes[][3] = {
        {"16 0\"", "15 0\"", "pairs that fill the box"},
        {"16 0\"", "17 0\"", "within the box"},
        {"16 0\"", "16 99\"", "known paints"},
        {"16 0\"", "16 x\"", "with spaces between"},
        {"\"palette\": \"\"", "\"palette\": \"1\"", "256 colours"},
        {"\"layers\": 2", "\"layers\": 1025", "from 1 to 1024"},
        {"\"4 0 1\"", "\"4 0 9\"", "at cell [4,0,9] of the level, the wall touches no block"},
        {"seed: 4", "sead: 4", "lines as in a level's file"},
        {"\"world\"", "\"maze\"", "a maze is flat"},
        {"feast", "famine", "\"twists\" must be some of"},
    };
    for (const auto& [from, to, cause] : changes) {
        EXPECT_THAT(test::refusal(read_replay, replaced(text, from, to)), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace snake3d::snake
