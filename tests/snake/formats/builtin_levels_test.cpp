#include "snake3d/snake/formats/builtin_levels.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "snake3d/snake/challenges/medals.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/rules/game.hpp"
#include "support/levels.hpp"

namespace snake3d::snake {
namespace {

/// Steps from `from` to each cell without crossing `closed`; -1 where there is no way.
std::vector<int> distances(const Board& board, Cell from, std::optional<Cell> closed = {}) {
    std::vector<int> steps(board.cell_count(), -1);
    steps[from] = 0;
    for (std::deque<Cell> queue{from}; !queue.empty(); queue.pop_front()) {
        for (const Heading heading : all_headings) {
            const auto to = board.next({queue.front(), heading});
            if (!to || to->cell == closed || steps[to->cell] >= 0) continue;
            steps[to->cell] = steps[queue.front()] + 1;
            queue.push_back(to->cell);
        }
    }
    return steps;
}

Setup for_four(const Level& level) {
    Setup setup = setup_for(level);
    setup.players = max_snakes;
    return setup;
}

TEST(BuiltinLevels, ThereAreTwelveEachWithItsOwnNameTitleAndLayout) {
    std::set<std::string> names;
    for (const auto& [name, level] : builtin_levels()) {
        EXPECT_THAT(name, testing::MatchesRegex("[a-z]+"));
        EXPECT_NE(level.title, "");
        names.insert({name, level.title, level_id(level)});
    }
    EXPECT_EQ(names.size(), 3U * 12);
}

TEST(BuiltinLevels, AreFoundByNameInAnyCaseOrByNumber) {
    const auto levels = builtin_levels();
    EXPECT_EQ(builtin_level("garden"), levels.front().level);
    EXPECT_EQ(builtin_level("1"), levels.front().level);
    EXPECT_EQ(builtin_level("01"), levels.front().level);
    EXPECT_EQ(builtin_level("LabyRINTH"), levels.back().level);
    EXPECT_EQ(builtin_level("12"), levels.back().level);
    for (const char* unknown : {"", "0", "13", "gard"}) EXPECT_FALSE(builtin_level(unknown));
}

TEST(BuiltinLevels, EachHasANameOfItsOwnAndATitleThatIsListedWithoutReadingIt) {
    for (const auto collection : {Collection::mazes, Collection::worlds, Collection::journey}) {
        for (const auto& [name, text] : builtin_files(collection)) {
            EXPECT_EQ(builtin_file(name).value().text, text) << name;
            EXPECT_EQ(read_title(text), builtin_level(name).value().title);
            EXPECT_NE(read_title(text), "") << name;
        }
    }
    EXPECT_TRUE(builtin_level("Hill").value().solid);
}

TEST(BuiltinLevels, FourSnakesStartEquallyFarFromEverythingWithAClearRunAhead) {
    for (const auto& [name, level] : builtin_levels()) {
        ASSERT_EQ(level.starts.size(), 4U) << name;
        Game game(for_four(level));
        std::set<std::vector<int>> outlooks;
        for (const Snake& snake : game.state().snakes) {
            std::vector<int> outlook = distances(*game.state().board, snake.head().cell);
            std::ranges::sort(outlook);
            outlooks.insert(outlook);
        }
        EXPECT_EQ(outlooks.size(), 1U) << name;

        while (game.steps() < 4 && !game.over()) game.step({});
        for (const Snake& snake : game.state().snakes) EXPECT_FALSE(snake.crash) << name;
    }
}

// If closing any one cell cuts nothing else off, then whatever has a way in has another way out.
TEST(BuiltinLevels, HaveNoDeadEndsAndNoSealedFloor) {
    for (const auto& [name, level] : builtin_levels()) {
        const State start = starting_state(setup_for(level));
        const Board& board = *start.board;
        const auto solid = std::ssize(level.walls) + std::ssize(level.portals);
        const Snake& snake = start.snakes[0];
        for (Cell cell = 0; cell < board.cell_count(); ++cell) {
            if (!start.cells.is_free(cell) && !start.cells.owner(cell)) continue;
            const Cell from = snake.body[cell == snake.head().cell ? 1 : 0].cell;
            ASSERT_EQ(std::ranges::count(distances(board, from, cell), -1), solid + 1)
                << name << " at " << board.spot_of(cell).x << "," << board.spot_of(cell).y;
        }
    }
}

TEST(LevelId, IsTheSameInEveryRelease) {
    EXPECT_EQ(level_id(read_level("#1..\n.>.1")), "fda94d4e9d4e");
}

TEST(LevelId, FollowsTheLayoutAlone) {
    const auto id = [](const char* text) { return level_id(read_level(text)); };
    EXPECT_EQ(id("#12.\n.>21"), id("A title\n#73.\n.>37"));
    const std::set ids{id("#12.\n.>21"), id(".12#\n.>21"), id("#12.\n.^21\n...."),
                       id("#12.\n.>12"), id("#...\n.>.."), id("#...\n.<..")};
    EXPECT_EQ(ids.size(), 6U);
}

TEST(Medals, GrowWithTheSideOfTheRoomThatTheSnakeCanReach) {
    const Medals medals(builtin_level("garden").value());  // 91 free cells
    EXPECT_EQ(medals.score_for(Medal::bronze), 14);
    EXPECT_EQ(medals.score_for(Medal::silver), 27);
    EXPECT_EQ(medals.score_for(Medal::gold), 45);
    EXPECT_EQ(medals.earned_by(13), Medal::none);
    EXPECT_EQ(medals.earned_by(14), Medal::bronze);
    EXPECT_EQ(medals.earned_by(44), Medal::silver);
    EXPECT_EQ(tr(words_for(medals.earned_by(45)).title), "Gold");
}

TEST(Medals, NeverAskForMoreThanATinyLevelHoldsNorComeForNothing) {
    const Medals medals(read_level("#.>.#......#"));
    EXPECT_EQ(medals.earned_by(0), Medal::none);
    EXPECT_EQ(medals.earned_by(1), Medal::gold);
}

}  // namespace
}  // namespace snake3d::snake
