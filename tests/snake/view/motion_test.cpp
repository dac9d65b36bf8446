#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "films.hpp"
#include "snake3d/snake/view/camera/sight.hpp"
#include "snake3d/snake/view/creature/snake_path.hpp"

namespace snake3d::snake {
namespace {

using test::any_int;
using test::Film;

struct Ends {
    Transform head;
    glm::vec3 tail;
    bool near_a_jump = false;
};

Ends ends_of(const Film& film) {
    const SnakePath path(film.round, 0, film.now());
    const auto stretches = path.stretches();
    return {path.head(), path.along(stretches.back(), path.tail_arc()).at, stretches.size() > 1};
}

/// Presses a key every few steps, at any point of one, and more often before an obstacle.
void wander(Film& film, base::Random& random, int elapsed_ms) {
    const int gap_ms = (film.round.course(0).blocked ? 500 : 2500) / *film.setup.speed;
    if (random.below(gap_ms) < elapsed_ms)
        film.round.steer(0, random.below(2) == 0 ? Turn::left : Turn::right);
    film.pass(elapsed_ms);
}

RC_GTEST_PROP(Motion, HeadAndTailNeverJumpExceptThroughAWrapOrAPortal, ()) {
    Film film(any_int(0, 1) == 0 ? test::any_setup() : test::any_setup_on_the_slab());
    base::Random random(any_int(0, 1000));
    Ends before = ends_of(film);
    constexpr int frame_ms = 2;
    for (int frame = 0; frame < 1500; ++frame) {
        wander(film, random, frame_ms);
        const Ends after = ends_of(film);
        const auto& swerve = film.round.moments(0).swerves[0];
        // A key is timed by its tick, so up to one tick of its swerve shows at once.
        const float slack = swerve && film.round.ticks() - swerve->tick <= 1 ? 4 : 1;
        if (!before.near_a_jump && !after.near_a_jump) {
            RC_ASSERT(glm::distance(before.head.at, after.head.at) < 0.12F * slack);
            RC_ASSERT(glm::distance(before.tail, after.tail) < 0.12F * slack);
            RC_ASSERT(glm::distance(before.head.forward(), after.head.forward()) < 0.4F * slack);
        }
        before = after;
    }
}

RC_GTEST_PROP(Motion, APressShowsOnTheNextFrameAtAnyPace, ()) {
    Film film({.size = {128, 128}, .speed = any_int(1, 40)});
    film.pass(any_int(0, 1000));
    Film untouched = film;
    film.round.steer(0, Turn::left);
    film.pass(16);
    untouched.pass(16);
    RC_ASSERT(ends_of(film).head.forward().x < ends_of(untouched).head.forward().x - 0.03F);
}

TEST(Motion, FacingAWallTheHeadStopsAtItsCellsCentre) {
    Film film({.speed = 1});
    film.pass(6050);
    ASSERT_TRUE(film.round.in_grace_period());
    EXPECT_LT(glm::distance(ends_of(film).head.at, glm::vec3{0, spine_height, -5}), 0.01F);
}

RC_GTEST_PROP(CubeCamera, TheCellsAheadAreInSightOverTheEdgeToo, ()) {
    const int edge = *rc::gen::element(3, 5, 7, 12, 32);
    Film film({.mode = Mode::cube, .size = {edge, edge}, .speed = any_int(1, 7)});
    base::Random random(any_int(0, 1000));
    const Board& board = *film.round.state().board;
    scene::Rig rig;
    rig.cut_to(film.target());
    int turned_at = -1000;
    for (int frame = 0; frame < 500 && !film.round.game().over(); ++frame) {
        const Heading bearing = film.round.state().snakes[0].bearing;
        wander(film, random, 16);
        rig.follow(film.target(), 0.016F);
        const Segment head = film.round.course(0).through;
        if (head.turn != Turn::none || bearing != film.round.state().snakes[0].bearing) {
            turned_at = film.milliseconds;
        }

        // Straight after a turn the camera is still swinging toward the new way.
        const int promised = std::min((film.milliseconds - turned_at) / 200, edge == 3 ? 1 : 2);
        Pose pose = head.leaving();
        for (int ahead = 0; ahead <= promised; ++ahead, pose = board.next(pose).value()) {
            const Transform cell = transform_of(board, pose);
            RC_ASSERT(Sight(board, {.size = {800, 600}, .camera = rig.camera()}).shows(pose.cell));
            // On the smallest cube, the ground under a cell in sight may be edge on.
            RC_ASSERT(edge == 3 || glm::dot(cell.up(), rig.camera().eye() - cell.at) > 0);
        }
    }
}

}  // namespace
}  // namespace snake3d::snake
