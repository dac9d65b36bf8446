// What a player would see of the snake: one unbroken body, out of the blocks, with nothing over it.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "films.hpp"
#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/snake/view/creature/skins.hpp"
#include "snake3d/snake/view/creature/snake_path.hpp"
#include "snake3d/snake/view/items/icons.hpp"
#include "strands.hpp"
#include "support/games.hpp"
#include "support/picture.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Instance;
using scene::Mesh;
using test::any_int;
using test::body_in;
using test::Film;
using test::point_of;

/// From far above, so that nothing is out of the window.
scene::Frame overview(const Film& film, bool reduced_motion = false, int skin = 0,
                      base::Theme theme = base::Theme::meadow) {
    const float distance = 12 + 1.6F * film.round.state().board->width();
    scene::Frame frame{
        .size = {1600, 1600},
        .camera = {.facing = scene::looking(0, glm::radians(60.0F)), .distance = distance}};
    const scene::Palette& palette = scene::palette_of(theme);
    draw_snake({frame, palette, reduced_motion, film.now()}, {frame, palette, 1},
               {.round = film.round, .skin = skin});
    return frame;
}

bool is_in_a_block(const Board& board, vec3 point) {
    const glm::ivec3 place{glm::round(point - vector_of(board.in_scene({})) / 2.0F)};
    return board.solid()->has({place.x, place.y, place.z});
}

/// Plays on with safe turns chosen by chance, each pressed at any point of its step.
void play(Film& film, base::Random& random, int steps) {
    const int step_ms = 1000 / *film.setup.speed;
    for (; steps > 0 && !film.round.game().over(); --steps) {
        const int step = film.round.game().steps();
        film.pass(random.below(step_ms / 2));
        if (film.round.game().steps() != step) continue;
        film.round.steer(0, test::wander(film.round.state(), random)[0]);
        while (film.round.game().steps() == step) film.pass(10);
    }
}

/// A snake of `length` cells, some way into a round.
Film grown(const Setup& setup, int length, base::Random& random) {
    State state = starting_state(setup);
    state.items.clear();
    state.lift(state.snakes[0]);
    std::deque<Segment>& body = state.snakes[0].body;
    for (int tries = 0; tries < 100 && std::ssize(body) < length; ++tries) {
        Segment neck = body.front();
        neck.turn = all_turns[random.below(3)];
        const auto next = segment_after(*state.board, neck);
        if (!next || std::ranges::count(body, next->cell, &Segment::cell) > 0) continue;
        body.front() = neck;
        body.push_front(*next);
    }
    state.lay(0);
    Film film(setup, Game(setup, state));
    play(film, random, any_int(1, 12));
    film.pass(any_int(0, 140));
    return film;
}

Film until(Film film, Event::Kind kind) {
    const auto is_it = [&](const TimedEvent& timed) { return timed.event.kind == kind; };
    while (std::ranges::none_of(film.round.recent(), is_it)) {
        if (film.milliseconds > 10'000) throw std::logic_error("the event never came");
        film.pass(10);
    }
    return film;
}

Film film_of(const test::Picture& picture, Setup setup = {}) {
    setup.speed = 4;
    return {setup, test::game_from(picture, setup)};
}

RC_GTEST_PROP(Creature, TheBodyRunsUnbrokenFromHeadToTailExceptWhereItDives, ()) {
    base::Random random(any_int(0, 1000));
    const Film film = grown(any_int(0, 1) == 0 ? test::any_setup() : test::any_setup_on_the_slab(),
                            any_int(2, 40), random);
    RC_PRE(film.setup.mode != Mode::cube);  // Its far side is rightly left out.
    const SnakePath path(film.round, 0, film.now());
    const std::vector<Instance> body = body_in(overview(film));

    std::size_t parts = 1;
    for (std::size_t i = 1; i < body.size(); ++i) {
        const auto meets = [&](glm::vec2 across) {
            return glm::distance(point_of(body[i - 1], 1, across), point_of(body[i], 0, across)) <
                   0.01F;
        };
        if (!meets({0.5F, 0.5F}) || !meets({-0.5F, 0})) ++parts;
    }
    RC_ASSERT(parts <= path.stretches().size());
    if (path.stretches().size() > 1) return;
    RC_ASSERT(glm::distance(body.front().at, path.head().at) < 0.7F);
    const Cell tail = film.round.state().snakes[0].body.back().cell;
    RC_ASSERT(glm::distance(body.back().bend.end, centre_of(path.board(), tail)) < 1.5F);
}

RC_GTEST_PROP(Creature, OnASolidTheBodyHasNoKinkAndKeepsOutOfTheBlocks, ()) {
    base::Random random(any_int(0, 1000));
    Film film = grown(test::any_setup_on_the_slab(), any_int(10, 50), random);
    const SnakePath path(film.round, 0, film.now());
    const SnakePath::Stretch whole = path.stretches().at(0);
    for (float arc = path.tail_arc(); arc < -1; arc += 0.05F) {
        const Transform here = path.along(whole, arc);
        const Transform next = path.along(whole, arc + 0.05F);
        RC_ASSERT(glm::distance(here.at, next.at) < 0.12F);
        RC_ASSERT(glm::dot(glm::normalize(next.at - here.at), here.forward()) > 0.8F);
        RC_ASSERT(glm::dot(here.up(), next.up()) > 0.95F);
    }
    // The belly may press a little into a corner.
    for (const Instance& piece : body_in(overview(film, true))) {
        for (const float t : {0.0F, 0.25F, 0.5F, 0.75F}) {
            for (const glm::vec2 across :
                 {glm::vec2{0, 0.5F}, {-0.45F, 0}, {0.45F, 0}, {0, -0.25F}})
                RC_ASSERT(!is_in_a_block(path.board(), point_of(piece, t, across)));
        }
    }
}

TEST(Creature, EveryBeadTravelsAndKeepsItsPattern) {
    Film film = film_of({"...........", "*..........", ">>>>>>R...."});
    film.pass(300);
    const std::vector<Instance> before = body_in(overview(film, true));
    film.pass(125);
    const std::vector<Instance> after = body_in(overview(film, true));
    ASSERT_EQ(after.size(), before.size());
    ASSERT_GE(after.size(), 7U);
    for (std::size_t i = 0; i < after.size(); ++i) {
        EXPECT_NEAR(after[i].at.x - before[i].at.x, 0.5F, 0.01F);
        EXPECT_NEAR(after[i].bend.repeats.x, before[i].bend.repeats.x, 0.001F);
    }
}

TEST(Creature, AMealRunsDownTheBodyAsABulge) {
    Film film = until(film_of({">>>>>>>>>>>R*......."}), Event::Kind::ate);
    const auto widest_after = [&](int milliseconds) {
        film.pass(milliseconds);
        const std::vector<Instance> body = body_in(overview(film));
        return std::ranges::max_element(body, {},
                                        [](const Instance& piece) { return piece.size.x; }) -
               body.begin();
    };
    const auto early = widest_after(200);
    EXPECT_GT(widest_after(400), early + 3);
}

RC_GTEST_PROP(Creature, NoCrumbCoversTheHeadOrTheCellsAhead, ()) {
    Film film = until(film_of({".......", ".......", "...*...", "...U...", "...^...", "......."}),
                      Event::Kind::ate);
    film.round.steer(0, all_turns[any_int(0, 2)]);
    film.pass(any_int(120, 450));
    const scene::Frame frame = overview(film);
    const Board& board = *film.round.state().board;
    std::vector<vec3> guarded{SnakePath(film.round, 0, film.now()).head().at};
    if (const auto next = board.next(film.round.course(0).through.leaving()))
        guarded.push_back(transform_of(board, *next).at);

    const scene::Colour crumb = scene::palette_of(base::Theme::meadow).food.colour;
    int crumbs = 0;
    for (const Instance& instance : frame.instances) {
        if (instance.colour != crumb || instance.size.x > 0.2F) continue;
        ++crumbs;
        const vec3 ray = glm::normalize(instance.at - frame.camera.eye());
        for (const vec3 point : guarded)
            RC_ASSERT(glm::length(glm::cross(point - instance.at, ray)) > 0.55F);
    }
    RC_ASSERT(crumbs > 0);
}

TEST(Creature, AllIsStillSoonAfterACrashOrAWin) {
    for (Film film : {until(film_of({"*...", ">>>R"}), Event::Kind::crashed),
                      until(film_of({">R*", "^<<"}), Event::Kind::won)}) {
        film.pass(300);
        const scene::Frame early = overview(film);
        film.pass(static_cast<int>(scene::effect_seconds * 1000) - 300);
        const scene::Frame settled = overview(film);
        film.pass(770);
        EXPECT_NE(early.instances, settled.instances);
        EXPECT_EQ(overview(film).instances, settled.instances);
    }
}

TEST(Creature, WithReducedMotionOnlyTheSnakesTravelMoves) {
    Film film({.speed = 10});
    film.round.set_relaxed(true);
    film.pass(1000);  // It waits at the wall.
    const scene::Frame calm = overview(film, true);
    const scene::Frame lively = overview(film);
    for (int i = 0; i < 80; ++i) {
        film.pass(100);
        EXPECT_EQ(overview(film, true).instances, calm.instances);
    }
    EXPECT_NE(overview(film).instances, lively.instances);
}

RC_GTEST_PROP(Creature, UnderAnyTwistsEveryPartHasAPlaceAndTheHeadShows, ()) {
    auto setup = any_int(0, 1) == 0 ? test::any_setup() : test::any_setup_on_the_slab();
    setup.twists.bits = any_int(0, test::mix_count - 1);
    setup.speed = 7;
    Film film(setup);
    base::Random random(any_int(0, 1000));
    for (int frame = 0; frame < 20; ++frame) {
        play(film, random, 2);
        film.pass(random.below(100));
        const std::vector<Instance> parts = overview(film).instances;
        for (const Instance& part : parts) {
            const float sum = glm::length(part.at + part.size + part.bend.sag) + part.taper +
                              glm::length(part.facing);
            RC_ASSERT(sum < 100);
        }
        const vec3 head = SnakePath(film.round, 0, film.now()).head().at;
        RC_ASSERT(std::ranges::any_of(parts, [&](const Instance& part) {
            const bool is_eye =
                part.texture >= scene::Texture::eye && part.texture <= scene::Texture::happy_eye;
            return is_eye && glm::distance(part.at, head) < 1.5F;
        }));
    }
}

TEST(Creature, APeacefulSnakeClimbsOverItself) {
    Film film = film_of({"*......", ".......", ">>>>>v.", "...U.v.", "...^<<."},
                        {.twists = Twists{}.with(Twist::peaceful)});
    film.pass(375);  // The head is half way across.
    const SnakePath path(film.round, 0, film.now());
    const vec3 under = path.along(path.stretches().at(0), -7.5F).at;
    EXPECT_LT(glm::length((path.head().at - under) * vec3{1, 0, 1}), 0.1F);
    EXPECT_GT(path.head().at.y - under.y, spine_height);
}

TEST(Creature, AfterAWinItDivesIntoTheBurrow) {
    const Level level = read_level(".......\n.......\n.>.@...\n.......\n.......\n");
    Film film = until(Film(setup_for(level)), Event::Kind::won);
    EXPECT_FALSE(body_in(overview(film)).empty());
    film.pass(1000);
    EXPECT_TRUE(body_in(overview(film)).empty());
}

RC_GTEST_PROP(Creature, OnASolidAllOfTheBodyThatIsNearTheHeadHasASilhouette, ()) {
    base::Random random(any_int(0, 1000));
    const Film film = grown(test::any_setup_on_the_slab(), any_int(10, 50), random);
    const vec3 head = SnakePath(film.round, 0, film.now()).head().at;
    const scene::Frame frame = overview(film);
    for (const Instance& piece : body_in(frame)) {
        if (glm::distance(piece.at, head) < 4)
            RC_ASSERT(std::ranges::count(frame.silhouettes, piece.at, &Instance::at) > 0);
    }
}

TEST(Skins, EachIsUnlikeTheRestAndTheOtherPlayersAndYieldsToHighContrast) {
    const Film film({.players = 4});
    std::set<scene::Texture> patterns;
    for (int skin = 0; skin < std::ssize(skins); ++skin) {
        for (const Instance& piece : body_in(overview(film, false, skin)))
            patterns.insert(piece.texture);
        EXPECT_EQ(overview(film, false, skin, base::Theme::contrast).instances,
                  overview(film, false, 0, base::Theme::contrast).instances);
    }
    EXPECT_EQ(patterns.size(), skins.size() + 3);
}

TEST(Skins, InGreyEachShowsOnEveryLandAndItsPatternShowsOnIt) {
    for (const scene::Land& land : scene::lands()) {
        const scene::Paint& ground = land.palette.ground;
        for (int skin = 1; skin < std::ssize(skins); ++skin) {
            const scene::Paint paint = paint_of(0, skin, land.palette);
            const float grey = grey_of(paint.colour);
            SCOPED_TRACE(land.name + ", " + std::string(skins[skin].name));
            EXPECT_GT(std::abs(grey - grey_of(mix(ground.colour, ground.accent, 0.5F))), 0.15F);
            EXPECT_GT(std::abs(grey - grey_of(paint.accent)), 0.3F);
        }
    }
}

TEST(Items, NoTwoKindsHaveTheSameShape) {
    const std::vector<Item> items{{ItemKind::food},
                                  {ItemKind::bonus, 0, 9},
                                  {ItemKind::key},
                                  {ItemKind::toadstool},
                                  {ItemKind::gem},
                                  {ItemKind::burrow},
                                  {.kind = ItemKind::burrow, .locked = true},
                                  {.locked = true},
                                  {.paired = true},
                                  {.group = 1, .paired = true}};
    std::set<std::multiset<Mesh>> shapes;
    for (const Item& item : items) {
        State state = starting_state({});
        state.steps = 1;  // A new game would lay its own items.
        state.items.push_back(item);
        std::multiset<Mesh> shape;
        for (const Instance& part : overview(Film({}, Game({}, state))).instances)
            shape.insert(part.mesh);
        shapes.insert(shape);
    }
    EXPECT_EQ(shapes.size(), items.size());
}

TEST(Icons, EachStaysInItsSquare) {
    scene::Frame frame{.size = {800, 600}};
    const ui::Canvas canvas(frame, scene::palette_of(base::Theme::meadow), 1);
    const scene::Rect area{{100, 50}, {40, 40}};
    for (int twist = 0; twist < std::ssize(twist_names); ++twist)
        draw_twist_icon(canvas, area, static_cast<Twist>(twist));
    draw_star(canvas, area, true);
    ASSERT_GT(frame.overlay.size(), 3 * twist_names.size());
    for (const scene::Mark& mark : frame.overlay) {
        if (const auto* panel = std::get_if<scene::Panel>(&mark)) {
            EXPECT_TRUE(area.grown(0.5F).contains(panel->rect.corner) &&
                        area.grown(0.5F).contains(panel->rect.end()));
        } else {
            const auto& arrow = std::get<scene::Arrowhead>(mark);
            EXPECT_TRUE(area.grown(0.5F).contains(arrow.at + arrow.direction * arrow.size * 0.46F));
        }
    }
}

}  // namespace
}  // namespace snake3d::snake
