// The guarantee, from the links of the graph up to the cycle.
#include "snake3d/snake/ai/hamiltonian_cycle.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "boards.hpp"
#include "snake3d/snake/ai/mender.hpp"
#include "snake3d/snake/ai/merger.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "support/picture.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;
using test::game_from;

/// A pictured position, with a cover of its body.
struct Drawn {
    explicit Drawn(const test::Picture& picture)
        : game(game_from(picture)),
          graph(game.state()),
          cover(CycleCover::of_body(graph, game.state().snakes[0]).value()) {}

    void link(const std::vector<Cell>& chain) {
        for (std::size_t i = 1; i < chain.size(); ++i) {
            cover.toggle(graph.edge_between(chain[i - 1], chain[i]).value());
        }
    }

    Game game;
    Graph graph;
    CycleCover cover;
};

bool is_set_of_loops(const CycleCover& cover) {
    return std::ranges::all_of(cover.graph().playable(), [&](Cell cell) {
        return std::popcount(cover.links(cell)) == (cell == cover.spare() ? 0 : 2);
    });
}

Perimeter counted_perimeter(const CycleCover& cover) {
    Perimeter perimeter;
    for (const Cell cell : cover.graph().playable()) {
        for (Side side = 0; cover.is_free(cell) && side < side_count; ++side) {
            const Cell neighbour = cover.graph().across({cell, side});
            if (neighbour == cover.graph().wall()) {
                ++perimeter.wall_sides;
            } else if (!cover.is_free(neighbour)) {
                ++perimeter.body_sides;
                perimeter.body_wait += cover.opens(neighbour);
            }
        }
    }
    return perimeter;
}

void expect_cycles_at_the_start(int longest_side, int longest_cube_edge) {
    for (const snake::Setup& setup : test::open_boards(longest_side, longest_cube_edge)) {
        const State start = starting_state(setup);
        EXPECT_TRUE(find_cycle(Graph(start), start.snakes[0])) << test::name_of(setup);
    }
}

TEST(Graph, KeepsTwoWayPortalsAndDropsOneWayOnes) {
    Level level = read_level("#######\n#1..#.#\n#.^.#.#\n#...#1#\n#######");
    const auto links_rooms = [&] {
        snake::Setup setup = setup_for(level);
        setup.food_in_dead_ends = true;  // The far room is one.
        return Graph(starting_state(setup)).edge_between(15, 19).has_value();
    };
    EXPECT_TRUE(links_rooms());
    level.portals = {{.corner = {1, 1}, .exit = {5, 2}, .two_way = false}};
    EXPECT_FALSE(links_rooms());
}

TEST(Graph, EveryLinkOfTheCubeLeadsBack) {
    const Graph graph(starting_state(setup_for(Mode::cube)));
    for (const Cell cell : graph.playable()) {
        for (Side side = 0; side < side_count; ++side) {
            EXPECT_EQ(graph.reversed(graph.reversed({cell, side})), (Edge{cell, side}));
        }
    }
}

TEST(CycleCover, ReleasedCellsKeepTheirLinksButNotTheirLocks) {
    Drawn drawn({">>>R", "...*"});
    drawn.cover.shorten_to(0);
    EXPECT_EQ(drawn.cover.length(), 2);
    EXPECT_TRUE(drawn.cover.is_free(1));
    EXPECT_TRUE(drawn.cover.is_loose(drawn.graph.edge_between(1, 2).value()));
    EXPECT_FALSE(drawn.cover.is_loose(drawn.graph.edge_between(2, 3).value()));
}

TEST(Rewirer, TakesALinkAwayWhereThatCompletesTwoCells) {
    Drawn drawn({">R*",  // 0 1 2
                 "..."});
    drawn.link({1, 4, 3, 0});
    drawn.link({2, 5});
    ASSERT_TRUE(Rewirer(drawn.graph).add_link(drawn.cover, 2, drawn.graph.wall()));
    EXPECT_TRUE(is_set_of_loops(drawn.cover));
    EXPECT_FALSE(drawn.cover.is_linked(drawn.graph.edge_between(1, 4).value()));
}

TEST(Rewirer, NeverCutsTheBody) {
    Drawn drawn({">v*",  //
                 ".D."});
    drawn.link({4, 3, 0});
    drawn.link({2, 5});
    EXPECT_FALSE(Rewirer(drawn.graph).add_link(drawn.cover, 2, drawn.graph.wall()));
}

TEST(Merger, MakesARingOfLoopsThatLieSideBySide) {
    Drawn drawn({">R.*",  //
                 "...."});
    drawn.link({1, 5, 4, 0});
    drawn.link({2, 3, 7, 6, 2});
    EXPECT_FALSE(HamiltonianCycle::of(drawn.cover));
    EXPECT_TRUE(Merger(drawn.graph).merge_loops(drawn.cover));
    EXPECT_TRUE(HamiltonianCycle::of(drawn.cover));
}

TEST(Merger, CannotReachALoopBehindTheBody) {
    Drawn drawn({">v.*",  //
                 ".D.."});
    drawn.link({5, 4, 0});
    drawn.link({2, 3, 7, 6, 2});
    EXPECT_FALSE(Merger(drawn.graph).merge_loops(drawn.cover));
}

RC_GTEST_PROP(Mender, SteeringKeepsASetOfLoopsAndATruePerimeter, ()) {
    const State start = starting_state(test::any_small_board());
    const Graph graph(start);
    Mender mender(graph);
    CycleCover cover = CycleCover::of_body(graph, start.snakes[0]).value();
    RC_ASSERT(mender.complete(cover));
    for (const std::uint8_t choice : *rc::gen::arbitrary<std::vector<std::uint8_t>>()) {
        const Side side = choice % side_count;
        CycleCover moved = cover;
        if (choice / side_count % 3 == 0) moved.shorten_to(moved.length() - 1);
        if (!moved.is_free(graph.across({moved.head(), side}))) continue;
        if (mender.steer(moved, side)) cover = moved;
        RC_ASSERT(is_set_of_loops(cover));
        RC_ASSERT(cover.perimeter() == counted_perimeter(cover));
    }
}

TEST(HamiltonianCycle, ThereIsOneAtTheStartOfEverySmallBoard) {
    expect_cycles_at_the_start(16, 12);
}

// It takes half a minute; run it with --gtest_also_run_disabled_tests.
TEST(HamiltonianCycle, DISABLED_ThereIsOneAtTheStartOfEveryBoard) {
    expect_cycles_at_the_start(max_side, preset(Mode::cube).max_side);
}

TEST(HamiltonianCycle, ThereIsNoneWhenTheBodyCutsTheBoardInTwo) {
    const Drawn cut({"..v*",  //
                     "..v.",  //
                     "..v.",  //
                     "..D."});
    EXPECT_FALSE(find_cycle(cut.graph, cut.game.state().snakes[0]));
}

TEST(HamiltonianCycle, ASpareCellNeedsATwin) {
    Drawn drawn({">R*",  //
                 "..#"});
    drawn.link({1, 4, 3, 0});
    drawn.cover.set_spare(2);
    EXPECT_FALSE(HamiltonianCycle::of(drawn.cover));
}

RC_GTEST_PROP(HamiltonianCycle, FollowingItWinsWhereverTheFoodFalls, (bool leaps, bool spiteful)) {
    const snake::Setup setup = test::any_small_board();
    Game game(setup);
    const Graph graph(game.state());
    const HamiltonianCycle cycle = find_cycle(graph, game.state().snakes[0]).value();
    const Cell spare = cycle.cover(graph, game.state().snakes[0]).spare();
    while (!game.over()) {
        State state = game.state();
        if (spiteful && spare != graph.wall() && state.cells.is_free(spare)) {
            state.items = {{snake::ItemKind::food, spare}};
            game = Game(setup, state);
        }
        const auto path = cycle.path_to(state.food().value(), graph, state.snakes[0],
                                        leaps ? Shortcuts::when_safe : Shortcuts::never);
        RC_ASSERT(path.size() <= 2 * graph.playable().size());
        RC_ASSERT(test::walk(game, path));
        RC_ASSERT(game.over() || cycle.carries(graph, game.state().snakes[0]));
    }
    RC_ASSERT(game.state().cells.free_count() == 0);
}

TEST(HamiltonianCycle, ShortcutsSaveSteps) {
    const auto steps_with = [](Shortcuts shortcuts) {
        Game game(snake::Setup{.size = {12, 12}});
        const State& state = game.state();
        const Graph graph(state);
        const HamiltonianCycle cycle = find_cycle(graph, state.snakes[0]).value();
        while (!game.over()) {
            test::walk(game, cycle.path_to(*state.food(), graph, state.snakes[0], shortcuts));
        }
        return game.steps();
    };
    EXPECT_LT(steps_with(Shortcuts::when_safe), steps_with(Shortcuts::never) * 3 / 4);
}

}  // namespace
}  // namespace snake3d::ai
