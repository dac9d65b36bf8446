#include <rapidcheck.h>

#include <algorithm>

#include "scratch.hpp"
#include "snake3d/save/document.hpp"
#include "snake3d/save/scores.hpp"

namespace snake3d::save {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const fs::path version_1 = fs::path(SNAKE3D_TESTS_DIR) / "save/version-1";

std::string listing_of(const Scores& scores) {
    return to_text(scores, [](const TableId& id) { return id.game + id.key + id.title; });
}

class Formats : public Scratch {
protected:
    Scores scores_from(std::string_view text) const {
        write_file(folders.scores_file(), text);
        return read_scores(folders.scores_file());
    }
};

TEST_F(Formats, ScoresOfVersion1StillOpen) {
    EXPECT_EQ(
        listing_of(read_scores(version_1 / "scores.json")),
        R"(snake{"level":"5c1e","mode":"maze","rivals":1,"size":[9,6],"speed":8,"strength":"hard"})"
        "Two rooms\n"
        "   #   Score  Length  Date        Replay\n"
        "   1      12      14  2027-01-02  score-2027-01-02-153000-9f3a61.json\n"
        "   2       3       5  2027-01-01\n"
        "\n"
        "tank{}\n"
        "   #   Score  Date\n"
        "   1     450  2027-01-02\n");
}

TEST_F(Formats, TablesOfVersion1ThatDifferOnlyInALevelsTitleMergeWhole) {
    base::Json tables;
    for (const char* title : {"Old", "New"}) {
        const base::Json score{
            {"score", tables.size() + 1}, {"length", 3}, {"date", ""}, {"replay", ""}};
        tables.push_back({{"game", "snake"},
                          {"board", title},
                          {"level_id", "5c1e"},
                          {"size", {9, 6}},
                          {"speed", nullptr},
                          {"company", "2 players, 1 hard rival"},
                          {"scores", std::vector(8, score)}});
    }
    Scores scores = scores_from(base::Json{{"version", 1}, {"tables", tables}}.dump());
    ASSERT_EQ(scores.tables.size(), 1);
    const TableId id = scores.tables[0].id;
    EXPECT_EQ(base::Json::parse(id.key),
              base::Json::parse(R"({"mode": "maze", "level": "5c1e", "size": [9, 6],
        "players": 2, "rivals": 1, "strength": "hard"})"));
    EXPECT_EQ(scores.add(id, {.points = 2}), 9);
    write_scores(folders.scores_file(), scores);
    EXPECT_EQ(read_scores(folders.scores_file()).table(id).size(), 16);
}

TEST_F(Formats, WhatIsNoVersionedObjectIsDamaged) {
    const std::string deep = R"({"a":)" + std::string(20'000, '[') + std::string(20'000, ']') + "}";
    for (const std::string& text : std::vector<std::string>{"", "[]", "{", R"({"version": "one"})",
                                                            R"({"a": 1e999})", "\xFF", deep}) {
        EXPECT_THAT([&] { scores_from(text); }, fails_with<DamagedFile>("scores.json"));
    }
    EXPECT_THAT([&] { scores_from("{\n\"muted\": yes\n}"); }, fails_with("line 2"));
    EXPECT_THAT([&] { scores_from("{}"); }, fails_with<DamagedFile>("tables"));
    EXPECT_THAT([&] { scores_from(R"({"tables": [4]})"); }, fails_with<DamagedFile>("board"));
    EXPECT_THAT(names_in(folders.data), ElementsAre("scores.json"));
}

TEST_F(Formats, ALevelsTitleStaysTextAndFindsItsTableAgain) {
    const TableId key{"snake", R"({"level":"7"})", "Snake, {} \x1B[2J\xFF, 9x6"};
    Scores scores;
    scores.add(key, {.points = 4, .date = "\a"});
    write_scores(folders.scores_file(), scores);
    const Scores read = read_scores(folders.scores_file());
    EXPECT_EQ(read, scores);
    EXPECT_EQ(read.table(key).size(), 1);
    EXPECT_THAT(listing_of(read), HasSubstr("Snake, {} ?[2J\uFFFD, 9x6\n"));
    EXPECT_THAT(listing_of(read), testing::Not(HasSubstr("\a")));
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

TEST(ScoreTables, TheGameAndTheKeyMakeATableAndARoundEntersItOnce) {
    Scores scores;
    EXPECT_EQ(listing_of(scores), "No scores yet.\n");
    for (const TableId& id :
         {classic, {"tank", classic.key}, {"snake", R"({"mode":"wrap"})"}, classic}) {
        EXPECT_EQ(scores.add(id, {.points = 1, .round = "a"}), 1);
        EXPECT_EQ(scores.table(id).size(), 1);
    }
}

}  // namespace
}  // namespace snake3d::save
