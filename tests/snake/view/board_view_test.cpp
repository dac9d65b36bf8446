#include <gtest/gtest.h>

#include <algorithm>

#include "films.hpp"
#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/snake/view/board/board_space.hpp"
#include "support/picture.hpp"
#include "support/rays.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Detail;
using test::Film;

scene::Frame frame_of(const Film& film, scene::SceneryCache& cache, std::string_view land,
                      bool calm = false) {
    scene::Frame frame{.size = {800, 600}, .camera = film.target().camera};
    const scene::Palette& palette = scene::palette_of(land, base::Theme::meadow);
    draw_snake({frame, palette, calm, film.now(), &cache}, {frame, palette, 1},
               {film.round, preset(film.setup.mode).look});
    return frame;
}

scene::Frame frame_of(const Film& film, std::string_view land = "meadow", bool calm = false) {
    scene::SceneryCache cache;
    return frame_of(film, cache, land, calm);
}

class Maze : public testing::TestWithParam<int> {};

TEST_P(Maze, EachOpenCellIsInSightAndEachWallIsNotFloor) {
    const Level level = builtin_level(std::to_string(GetParam())).value();
    const Film film(setup_for(level));
    const Board& board = *film.round.state().board;
    const scene::Frame frame = frame_of(film, level.land);
    EXPECT_EQ(scene::land_of(level.land, {}).name, level.land);

    // Every third cell is enough, and quick under a sanitizer.
    for (Cell cell = 0; cell < board.cell_count(); cell += 3) {
        const vec3 centre = transform_of(board, {cell}).at;
        const bool is_wall = std::ranges::count(level.walls, board.spot_of(cell)) > 0;
        const vec3 eye = is_wall ? centre + vec3{0.01F, 5, 0.02F} : frame.camera.eye();
        const Detail detail = cell % 2 == 0 ? Detail::fine : Detail::coarse;
        const float height = test::cast(*frame.scenery, eye, centre, detail).value().at.y;
        EXPECT_EQ(std::abs(height) > 0.2F, is_wall) << "cell " << cell << " at height " << height;
    }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Maze, testing::Range(1, 13));

TEST(WorldScenery, EveryFaceIsUnderItsCellAndBrightEnoughToPlayOn) {
    const Film film(
        setup_for(read_level("OOOOO\nOOOOO\nOOOOO\nOOOOO\n--\nO....\nO.^..\n.....\n--\n"
                             "O....\n.....\n--\nOOO..\n")));
    const Board& board = *film.round.state().board;
    for (const scene::Land& land : scene::lands()) {
        const scene::Frame frame = frame_of(film, land.name);
        const float darkest_material = std::min(
            {grey_of(land.ground.colour), grey_of(land.soil.colour), grey_of(land.rock.colour)});
        for (int i = 0; i < board.cell_count() * 6; ++i) {
            const Pose pose{i / 6, Heading::up, static_cast<std::uint8_t>(i % 6)};
            if (!board.has_ground(pose.cell, pose.face)) continue;
            const Transform floor = transform_of(board, pose);
            const auto hit = test::cast(*frame.scenery, floor.at + floor.up() / 2.0F, floor.at);
            ASSERT_TRUE(hit && glm::distance(hit->at, floor.at) < 0.02F) << land.name << ' ' << i;
            EXPECT_GT(hit->grey, 0.62F * darkest_material) << land.name << ' ' << i;
        }
    }
}

TEST(WorldScenery, AVoxelModelKeepsItsOwnColours) {
    Level level = read_level("OOO\nOOO\nOOO\n--\n.^.\n...\n");
    std::vector<std::uint32_t> colours(256, 0xE01010);
    level.set_solid(Solid(level.solid->blocks(), colours));
    const scene::Frame frame = frame_of(Film(setup_for(level)));
    ASSERT_FALSE(frame.scenery->vertices.empty());
    for (const scene::Scenery::Vertex& vertex : frame.scenery->vertices) {
        EXPECT_GT(vertex.colour.red, 1.5F * std::max(vertex.colour.green, vertex.colour.blue));
    }
}

TEST(BoardView, ANewRoundOnTheSameBoardKeepsItsScenery) {
    scene::SceneryCache cache;
    const auto first = frame_of(Film({.seed = 1}), cache, "snow").scenery;
    EXPECT_EQ(frame_of(Film({.seed = 2}), cache, "snow").scenery, first);
    EXPECT_NE(frame_of(Film({.mode = Mode::wrap}), cache, "snow").scenery, first);
}

/// Whether the retro screen has dark ink at that place.
bool is_inked(const scene::Frame& frame, vec3 point) {
    const scene::Instance* top = nullptr;
    for (const scene::Instance& dots : frame.instances) {
        const vec3 gap = glm::abs(point - dots.at) * 2.0F;
        const bool covers = gap.x < dots.size.x && gap.z < dots.size.z;
        if (covers && (top == nullptr || dots.at.y > top->at.y)) top = &dots;
    }
    return top != nullptr && grey_of(top->colour) < 0.3F;
}

TEST(Lcd, TheSnakeIsUnbrokenAndTouchesItselfNowhereElse) {
    const snake::Setup setup{.mode = Mode::retro};
    const Film film(setup,
                    test::game_from({"......", ".>>>v.", "..v<<.", "..D.*.", "......"}, setup));
    const scene::Frame frame = frame_of(film);
    const State& state = film.round.state();
    const auto& body = state.snakes[0].body;
    const auto place = [&](Cell cell) { return transform_of(*state.board, {cell}).at; };
    ASSERT_EQ(body.size(), 8U);
    for (std::size_t i = 0; i < body.size(); ++i) {
        EXPECT_TRUE(is_inked(frame, place(body[i].cell)));
        for (std::size_t k = 0; k < i; ++k) {
            if (glm::distance(place(body[i].cell), place(body[k].cell)) > 1.1F) continue;
            const vec3 between = (place(body[i].cell) + place(body[k].cell)) / 2.0F;
            EXPECT_EQ(is_inked(frame, between), k + 1 == i);
        }
    }
    EXPECT_TRUE(is_inked(frame, place(state.food().value()) + vec3{0.25F, 0, 0}));
}

TEST(Lcd, TheSnakeBlinksAfterACrashUnlessMotionIsReduced) {
    Film film(setup_for(Mode::retro));
    while (!film.round.game().over()) film.pass(10);
    const State& state = film.round.state();
    const vec3 head = transform_of(*state.board, {state.snakes[0].head().cell}).at;
    const auto shown_after = [&](int milliseconds) {
        film.pass(milliseconds);
        EXPECT_TRUE(is_inked(frame_of(film, "meadow", true), head));
        return is_inked(frame_of(film), head);
    };
    EXPECT_TRUE(shown_after(430));
    EXPECT_FALSE(shown_after(20));
    EXPECT_FALSE(shown_after(420));
    EXPECT_TRUE(shown_after(20));
}

TEST(WorldScenery, LeavesOutASealedHollowUnlessASnakeStartsInIt) {
    std::vector<Block> blocks = solid_box({7, 7, 7}).blocks();
    std::erase_if(blocks, [](const Block& block) {
        const auto [x, y, z] = block.at;
        return std::min({x, y, z}) > 0 && std::max({x, y, z}) < 6;
    });
    const auto shows_the_hollow = [&](Spot start) {
        const Film film(
            setup_for(Level{.size = {7, 7}, .starts = {{start}}, .solid = Solid(blocks)}));
        const scene::Frame frame = frame_of(film);
        // The floor of the hollow, which faces up.
        return std::ranges::any_of(frame.scenery->vertices, [](const auto& vertex) {
            return vertex.normal.y > 0 && std::abs(vertex.at.y + 2.5F) < 0.01F;
        });
    };
    EXPECT_FALSE(shows_the_hollow({3, 3, 7}));
    EXPECT_TRUE(shows_the_hollow({3, 3, 1}));
}

TEST(ChaseView, ShowsTheSnakeThroughTheTreesRoundAFlatBoard) {
    const Film film(setup_for(Mode::classic));
    const auto silhouettes_in = [&](scene::Viewpoint viewpoint) {
        const SnakeScene seen{film.round};
        scene::Frame frame{.size = {800, 600},
                           .camera = camera_target(seen, 0, viewpoint, 4.0F / 3).camera};
        const scene::Palette& palette = scene::palette_of(base::Theme::meadow);
        draw_snake({frame, palette, false, 0}, {frame, palette, 1}, seen);
        return frame.silhouettes.size();
    };
    EXPECT_GT(silhouettes_in(scene::Viewpoint::chase), 0);
    EXPECT_EQ(silhouettes_in(scene::Viewpoint::classic), 0);
}

TEST(Cutaway, IsShutBeforeTheStartUnlessTheHeadIsHidden) {
    const auto radius_in = [](const char* level, bool waiting) {
        const Film film(setup_for(builtin_level(level).value()));
        const SnakeScene opening{.round = film.round, .waiting = true};
        scene::Frame frame{.size = {800, 600},
                           .camera = camera_target(opening, 0, {}, 4.0F / 3).camera};
        const scene::Palette& palette = scene::palette_of(base::Theme::meadow);
        draw_snake({frame, palette, false, 0}, {frame, palette, 1},
                   {.round = film.round, .waiting = waiting});
        return frame.cutaway.radius;
    };
    EXPECT_GT(radius_in("journey-14", false), 1);  // The crab's eye stands just beside the head.
    EXPECT_EQ(radius_in("journey-14", true), 0);
    EXPECT_GT(radius_in("journey-8", true), 1);  // It starts behind the windmill.
}

}  // namespace
}  // namespace snake3d::snake
