#include "snake3d/snake/formats/replay.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "snake3d/base/json.hpp"
#include "support/reading.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

using base::Result;
using testing::HasSubstr;

const std::string sample = R"({
"format": "snake3d replay", "version": 1,
"result": "wall", "scores": [1], "steps": 4, "assisted": false,
"setup": {"mode": "maze", "width": 5, "height": 3, "speed": null, "seed": 7,
  "players": 1, "rivals": 0, "strength": "easy",
  "level": {"title": "Ledge", "walls": ["#####", ".....", "....."],
    "starts": [{"x": 1, "y": 1, "heading": "right"}],
    "portals": [{"x": 2, "y": 1, "exit": {"x": 3, "y": 2}, "span": 1, "two_way": false,
                 "label": 1}]}},
"turns": ["2L1"]})";

std::string changed(const std::string& from, const std::string& to) {
    return std::string(sample).replace(sample.find(from), from.size(), to);
}

std::string refusal(const std::string& text) {
    return test::refusal(read_replay, text);
}

void expect_refusals(const std::vector<std::array<std::string, 3>>& changes) {
    for (const auto& [from, to, cause] : changes) {
        EXPECT_THAT(refusal(changed(from, to)), HasSubstr(cause)) << to.substr(0, 80);
    }
}

TEST(Replay, HoldsTheSetupTheLevelTheTurnsAndTheClaim) {
    const Replay replay = read_replay(sample);
    EXPECT_EQ(replay.claimed, (base::Status{Result::wall, {1}}));
    EXPECT_EQ(replay.timeline.setup().level.value().title, "Ledge");
    EXPECT_EQ(replay.timeline.turns_at(2)[0], Turn::left);
    EXPECT_THAT(write_replay(replay), HasSubstr("\"2L1\""));
    EXPECT_EQ(read_replay("\xEF\xBB\xBF\r\n" + sample + "\r\n"), replay);
}

RC_GTEST_PROP(Replay, ReadsBackAsWrittenFinishedOrNot, (base::Seed seed, bool assisted)) {
    const auto setups = test::assorted_setups(seed);
    const int which = *rc::gen::inRange(0, static_cast<int>(setups.size()));
    Replay replay = test::wandering_round(setups[which], *rc::gen::inRange(0, 200));
    replay.assisted = assisted;
    RC_ASSERT(read_replay(write_replay(replay)) == replay);
}

// These files stand for players' own. If one fails, mend the rules; never record it again.
TEST(Replay, RoundsStoredInVersionOneEndAsTheyDid) {
    const std::tuple<std::string, int, base::Status> rounds[] = {
        {"classic", 187, {Result::won, {34}}},       {"retro", 606, {Result::wall, {39}}},
        {"wrap", 3002, {Result::self, {159}}},       {"cube", 1510, {Result::self, {152}}},
        {"maze", 913, {Result::wall, {91}}},         {"rivals", 418, {Result::won, {62, 0, 30, 0}}},
        {"unfinished", 60, {std::nullopt, {14, 7}}},
    };
    for (const auto& [name, steps, status] : rounds) {
        SCOPED_TRACE(name);
        Replay replay =
            read_replay(test::contents_of(SNAKE3D_TESTS_DIR "/replays/" + name + ".json"));
        const Game end = replay.timeline.game_at(replay.timeline.size());
        EXPECT_EQ(end.steps(), steps);
        EXPECT_EQ(end.status(), status);
        EXPECT_EQ(read_replay(write_replay(replay)), replay);
    }
}

TEST(Replay, ALongOneReportsItsProgressAndRunsOutOfMemoryInPlainWords) {
    Timeline timeline({.mode = Mode::wrap, .size = {9, 9}});
    while (timeline.size() < 50'000) timeline.push({});
    const std::string text = write_replay({timeline, {.scores = {0}}});
    std::vector<int> percents;
    read_replay_reporting(text,
                          [&](int done, int steps) { percents.push_back(100 * done / steps); });
    EXPECT_THAT(percents, testing::ElementsAre(40, 80));

    const auto starved = [](const std::string& bytes) {
        read_replay_reporting(bytes, [](int, int) { throw std::bad_alloc(); });
    };
    EXPECT_THAT(test::refusal(starved, text), HasSubstr("not enough memory"));
}

TEST(Replay, AFileCutShortAnywhereSaysSo) {
    for (std::size_t size = 0; size < sample.size(); ++size) {
        ASSERT_EQ(refusal(sample.substr(0, size)), "the replay is cut short") << size;
    }
    EXPECT_THAT(refusal(changed("2L1", "2L")), HasSubstr("cut short"));
}

TEST(Replay, ANewerVersionIsToldApartWhateverFollows) {
    const std::string newer = "\"version\": 4,  \"new\": " + std::string(100, '[');
    EXPECT_THAT(test::refusal<base::NewerVersion>(read_replay, changed("\"version\": 1", newer)),
                HasSubstr("newer version"));
}

TEST(Replay, AFalseClaimIsRefused) {
    const std::string cause = "does not reach the result it claims";
    expect_refusals({{"\"wall\"", "\"won\"", cause},
                     {"\"wall\"", "null", cause},
                     {"[1]", "[9]", cause},
                     {"[1]", "[1, 0]", cause},
                     {"2L1", "4", "but gives \"unfinished\""},
                     {"2L1", "1L2", "after 3 steps"}});
}

TEST(Replay, AMalformedFileIsRefusedByCause) {
    EXPECT_THAT(refusal("[1]"), HasSubstr("not a replay"));
    expect_refusals({{"snake3d replay", "settings", "not a replay"},
                     {"null", "nil", "not JSON at line 4"},
                     {"\"version\": 1", "\"version\": 0", "\"version\" must be at least 1"},
                     {"\"seed\"", "\"sead\"", "\"seed\" is missing"},
                     {": 7", ": -7", "\"seed\" must be a whole number"},
                     {": 7", ": 18446744073709551616", "\"seed\" must be a whole number"},
                     {": 7", ": 1e999", "too large"},
                     {"false", "0", "\"assisted\" must be true or false"},
                     {"\"maze\"", "\"chess\"", "\"mode\" must be one of"},
                     {"\"maze\"", "\"cube\"", "a maze needs a level"},
                     {"\"easy\"", "3", "\"strength\" must be one of easy, hard"},
                     {"\"players\": 1", "\"players\": 4294967297",
                      "\"players\" must be a whole number from 1 to 4"},
                     {"\"rivals\": 0", "\"rivals\": 1", "starts for 1 of the 2 snakes"},
                     {"[\"2L1\"]", "[]", "one text for each snake"},
                     {"[\"2L1\"]", "\"2L1\"", "must be a list"},
                     {"2L1", "2L2", "more turns than steps"},
                     {"2L1", "2U1", "only L, R and counts"},
                     {"2L1", "-2L5", "only L, R and counts"},
                     {"2L1", "99999999999999999999", "only L, R and counts"}});
}

TEST(Replay, ALevelInsideIsCheckedLikeAnyOther) {
    expect_refusals({{"\"width\": 5", "\"width\": 100000", "from 0 to 128"},
                     {"#####", "######", "as wide as the board"},
                     {"\"#####\", ", "", "as many rows"},
                     {"\"x\": 1", "\"x\": 500", "no room for the snake's head"},
                     {"\"right\"", "\"down\"", "no room for a snake of two"},
                     {"\"right\"", "\"left\"", "no room for a snake of two"},
                     {"\"x\": 2", "\"x\": 500", "the portal overlaps"},
                     {"\"x\": 2", "\"x\": 2147483647", "from -1 to 2048"},
                     {"\"x\": 3", "\"x\": 5", "exit is not on the floor"},
                     {"\"span\": 1", "\"span\": 70000", "the portal is neither"},
                     {"\"label\": 1", "\"label\": 11", "the portal is neither"},
                     {"\"two_way\": false", "\"two_way\": true", "the portal is neither"},
                     {"Ledge", std::string(1000, 't'), "\"title\" must be shorter"}});
    const Replay replay = read_replay(changed("Ledge", "\\u001b[2J"));
    EXPECT_EQ(replay.timeline.setup().level.value().title, "?[2J");
}

TEST(Replay, AFilePastALimitIsRefusedBeforeItIsPlayed) {
    std::string crowd = "[";
    for (int i = 0; i < 20'000; ++i) crowd += "0,";
    expect_refusals({{"\"steps\": 4", "\"steps\": 150000001", "limit of 150000000 steps"},
                     {"[1]", std::string(100'000, '['), "limit of 16 levels of nesting"},
                     {"[1]", crowd + "0]", "limit of 10000 keys and values"}});
    EXPECT_THAT(refusal(std::string(max_replay_bytes + 1, ' ')), HasSubstr("limit of 160 MB"));
}

TEST(Replay, IsToldFromALevelEvenWhenDamaged) {
    for (const std::string& text : {sample, "\xEF\xBB\xBF\r\n " + sample, sample.substr(0, 1),
                                    sample.substr(0, 9), std::string("{\"version\":1}\n")}) {
        EXPECT_TRUE(looks_like_replay(text)) << text;
    }
    for (const char* text : {"", ".>..", "{Braces}\n.>..", "{\"a\": 1}\r\n\r\n#>.x\r\n"}) {
        EXPECT_FALSE(looks_like_replay(text)) << text;
    }
}

TEST(Replay, BelowACommentIsReadAndBelowOtherTextIsRefusedForThat) {
    for (const std::string comment : {"// My best\n", "/* My\nbest */\n"}) {
        EXPECT_TRUE(looks_like_replay(comment + sample));
        EXPECT_EQ(read_replay(comment + sample), read_replay(sample));
    }
    EXPECT_TRUE(looks_like_replay("# My best\n" + sample));
    EXPECT_THAT(refusal("# My best\n" + sample), HasSubstr("other text above its first '{'"));
}

}  // namespace
}  // namespace snake3d::snake
