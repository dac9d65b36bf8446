#include <gmock/gmock.h>

#include <set>
#include <string>

#include "snake3d/base/json.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/options/option_json.hpp"
#include "snake3d/snake/options/options.hpp"
#include "support/reading.hpp"

namespace snake3d::snake {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string two_rows = ".>..@\n.>..*\n";
const std::string headed =
    "Quest\nGOAL : 7\npar:90\nTwists: Feast, twin  keys\nland: Snow\nseed: 18446744073709551615\n"
    "speed: 3\nrivals: 1\nhint: Go: now!\n" +
    two_rows;

TEST(Headers, AreReadInAnyLetterCaseAndSpacing) {
    const Level level = read_level(headed);
    EXPECT_EQ(level.title, "Quest");
    EXPECT_EQ(level.goal, 7);
    EXPECT_EQ(level.par, 90);
    EXPECT_THAT(names_of(level.twists), testing::ElementsAre("feast", "twin", "keys"));
    EXPECT_EQ(level.land, "snow");
    EXPECT_EQ(level.seed, ~base::Seed{0});
    EXPECT_EQ(level.speed, 3);
    EXPECT_EQ(level.rivals, 1);
    EXPECT_EQ(level.hint, "Go: now!");
    EXPECT_EQ(level.burrow, (Spot{4, 0}));
    EXPECT_EQ(level.gem, (Spot{4, 1}));
}

TEST(Headers, TheFirstLineIsOneOnlyIfItsNameAndValueAreValid) {
    EXPECT_EQ(read_level("Speed: 5\n" + two_rows).speed, 5);
    for (const std::string title : {"Speed: the sequel", "Goal: 0", "Part 2: rain", "Land: ahoy"}) {
        const std::string text = (title + '\n').append(two_rows);
        EXPECT_EQ(read_level(text).title, title);
        EXPECT_EQ(read_title(text), title);
    }
}

TEST(Headers, OnTheFirstLineANameInLowerCaseWithASlipAtMostIsOneEvenIfFaulty) {
    const std::pair<std::string, std::string> cases[] = {
        {"twist: feast", "'twist' is not a header; the nearest is 'twists'"},
        {"gaol: 5", "'gaol' is not a header; the nearest is 'goal'"},
        {"goal: 1,000", "'goal' must be a whole number"},
        {"twists: feest", "'twists' must be some of"},
        {"speed: 2.5", "'speed' must be a whole number"},
    };
    for (const auto& [line, message] : cases) {
        EXPECT_THAT(test::refusal(read_level, (line + '\n').append(two_rows)), HasSubstr(message));
    }
    for (const std::string title :
         {"note: rain", "Length: 5", "Title: mine", "Goal: none", "~~~"}) {
        EXPECT_EQ(read_level((title + '\n').append(two_rows)).title, title);
    }
}

TEST(Headers, ATitleMayBeOneButNotBesideAnother) {
    EXPECT_EQ(read_level("title: ..#..\n" + two_rows).title, "..#..");
    EXPECT_EQ(read_title("goal: 5\nTitle: goal: 6\n" + two_rows), "goal: 6");
    EXPECT_THAT(test::refusal(read_level, "One\ntitle: Two\n" + two_rows),
                HasSubstr("given twice"));
}

TEST(Headers, AMistakeOnALaterLineIsRefused) {
    const std::pair<std::string, std::string> cases[] = {
        {"gaol: 5", "line 2, column 1: 'gaol' is not a header; the nearest is 'goal'"},
        {"Twist: twin", "line 2, column 1: 'twist' is not a header; the nearest is 'twists'"},
        {"goal: 5x", "line 2, column 7: 'goal' must be a whole number from 1 to"},
        {"speed:", "line 2, column 7: 'speed' must be a whole number"},
        {"twists: twin, famine", "line 2, column 9: 'twists' must be some of feast, walls"},
        {"land: medow", "line 2, column 7: 'land' must be one of"},
        {"par: 5\nPar: 6", "line 3, column 1: 'par' is given twice"},
        {"rivals: 2", "line 4, column 2: the header asks for 3 snakes"},
        {".....\ngoal: 5", "line 3, column 1: 'g' is not a tile; a header goes above"},
    };
    for (const auto& [lines, message] : cases) {
        const std::string text = std::string("Title\n").append(lines).append("\n").append(two_rows);
        EXPECT_THAT(test::refusal(read_level, text), StartsWith(message));
        EXPECT_EQ(read_title(text), "Title");
    }
}

TEST(Headers, BeatSavedChoicesAndLoseToOptions) {
    const snake::Setup saved{.speed = 9, .seed = 1, .strength = Strength::hard, .goal = 50};
    const snake::Setup plain = on_level(saved, read_level(headed), {});
    EXPECT_EQ(plain.mode, Mode::maze);
    EXPECT_EQ(plain.speed, 3);
    EXPECT_EQ(plain.seed, ~base::Seed{0});
    EXPECT_EQ(plain.strength, Strength::hard);
    EXPECT_EQ(rules_of(plain).goal, 7);

    const OptionValues choices{{"mode", "world"}, {"level", "quest.txt"}, {"goal", "2"},
                               {"rivals", "0"},   {"twists", "walls"},    {"speed", "4"}};
    const snake::Setup chosen = on_level(saved, read_level(headed), choices);
    validate(chosen);
    EXPECT_EQ(summary_of(chosen), "Quest, 5x2, walls, eat 2, speed 4");
}

TEST(TableKey, ChangesWithWhatChangesPlayAndNothingElse) {
    const auto key = [](const std::string& lines) {
        return with_values("{}", table_key_of(setup_for(read_level(lines + "#1..\n.>.1"))));
    };
    EXPECT_EQ(key(""), R"({"level":"fda94d4e9d4e","mode":"maze","size":[4,2]})");
    EXPECT_EQ(key("Title\nland: snow\nhint: Hurry\npar: 9\nseed: 3\n"), key(""));
    const std::set keys{key(""), key("goal: 5\n"), key("goal: 6\n"), key("twists: twin\n")};
    EXPECT_EQ(keys.size(), 4U);
    EXPECT_EQ(with_values("{}", table_key_of(setup_for(Mode::cube))),
              R"({"mode":"cube","size":[7,7]})");
}

TEST(Options, ReadBackAsWrittenAndOfferTheirPresentValue) {
    const snake::Setup setup = with_options(
        {},
        parse_values(R"({"twists": ["Poison", "feast"], "goal": 7, "land": "snow", "rivals": 2})"));
    EXPECT_EQ(to_json(options_of(setup))["twists"], (base::Json{"feast", "poison"}));
    EXPECT_EQ(values_in(to_json(options_of(setup))), options_of(setup));
    EXPECT_EQ(with_options({}, options_of(setup)), setup);
    for (const Option& option : options()) {
        const std::vector<Offer> offers = option.offers(setup);
        if (offers.empty()) continue;
        EXPECT_EQ(std::ranges::count(offers, option.write(setup), &Offer::value), 1) << option.name;
    }
    const auto read = [](const std::string& json) { return with_options({}, parse_values(json)); };
    EXPECT_THAT(test::refusal(read, R"({"twists": [3]})"), HasSubstr("some of feast"));
    EXPECT_THAT(test::refusal(read, R"({"goal": 0})"), HasSubstr("from 1 to"));
}

TEST(Options, SeveralPeacefulSnakesRaceToTwentyFiveUnlessToldOtherwise) {
    const auto goal = [](int rivals, std::optional<int> chosen) {
        return rules_of(
                   {.rivals = rivals, .twists = Twists().with(Twist::peaceful), .goal = chosen})
            .goal;
    };
    EXPECT_EQ(goal(0, {}), std::nullopt);
    EXPECT_EQ(goal(1, {}), 25);
    EXPECT_EQ(goal(1, 9), 9);
}

}  // namespace
}  // namespace snake3d::snake
