#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "snake3d/scene/camera/rig.hpp"
#include "snake3d/scene/frame/font.hpp"
#include "snake3d/scene/frame/frame.hpp"
#include "snake3d/scene/frame/image.hpp"

namespace snake3d::scene {
namespace {

using glm::vec2;
using glm::vec3;

float any_between(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least * 10, most * 10 + 1)) / 10.0F;
}

Rig rig_over_a_board() {
    const Camera camera{.facing = looking(0, glm::radians(60.0F))};
    Rig rig;
    rig.cut_to({.camera = fitted(camera, {-6, 0, -6}, {6, 0, 6}, 4.0F / 3, {}),
                .reach = {6, 6},
                .fly_speed = 2.5F});
    return rig;
}

RC_GTEST_PROP(Camera, AFittedBoxShowsWholeAndTouchesTheWindowsEdge, (bool orthographic)) {
    const vec2 window{any_between(100, 3000), any_between(100, 3000)};
    const vec3 high{any_between(2, 64), 0, any_between(2, 64)};
    const vec3 low{-high.x, -1, -high.z};
    const Camera camera{.facing = looking(0, glm::radians(any_between(35, 90))),
                        .orthographic = orthographic};
    const ViewProjection projection(fitted(camera, low, high, window.x / window.y, {}), window);

    float reach = 0;
    for (int i = 0; i < 8; ++i) {
        const auto pixel =
            projection.pixel_of(glm::mix(low, high, glm::bvec3{i & 1, i & 2, i & 4}));
        RC_ASSERT(pixel.has_value());
        const vec2 share = glm::abs(*pixel / window * 2.0F - 1.0F);
        reach = std::max({reach, share.x, share.y});
    }
    RC_ASSERT(std::abs(reach - 1) < 0.002F);
}

TEST(Camera, ThePointUnderAPixelShowsAtThatPixel) {
    const ViewProjection projection(rig_over_a_board().camera(), {800, 600});
    const vec3 point = projection.point_under({123, 456}, 0).value();
    EXPECT_NEAR(point.y, 0, 1e-4);
    EXPECT_LT(glm::distance(projection.pixel_of(point).value(), vec2{123, 456}), 0.1F);
}

TEST(Rig, FlightCoversTheSameGroundAtAnyFrameRate) {
    for (const vec3 way : {vec3{1, 0, 0}, vec3{0, 1, 0}, vec3{0, 0, 1}}) {
        for (const int fps : {30, 144, 1000}) {
            Rig rig = rig_over_a_board();
            const Camera before = rig.camera();
            for (int frame = 0; frame < fps; ++frame) rig.fly(way, 1.0F / fps);
            const vec3 expected = way.y > 0 ? way : before.facing * vec3{way.x, 0, -way.z};
            EXPECT_LT(glm::distance(rig.camera().eye() - before.eye(), expected * 2.5F), 0.01F);
        }
    }
}

RC_GTEST_PROP(Rig, TheCameraStaysAboveTheFloorWithTheBoardInSight, ()) {
    Rig rig = rig_over_a_board();
    for (int move = 0; move < 20; ++move) {
        rig.fly({any_between(-1, 1), any_between(-1, 1), any_between(-1, 1)}, any_between(0, 9));
        rig.look({any_between(-2, 2), any_between(-1, 1)});
        rig.zoom(any_between(-9, 9));
        RC_ASSERT(rig.camera().eye().y > 1);

        const ViewProjection projection(rig.camera(), {800, 600});
        int seen = 0;
        for (int i = 0; i < 13 * 13; ++i) {
            const auto pixel =
                projection.pixel_of(vec3{i % 13 - 6, 0, static_cast<int>(i / 13) - 6});
            if (pixel && Rect{{0, 0}, {800, 600}}.contains(*pixel)) ++seen;
        }
        RC_ASSERT(seen > 0);
    }
}

TEST(Rig, TheArrowsChangeOnlyWellPastTheDiagonal) {
    Rig rig = rig_over_a_board();
    const auto quarters_after = [&](float degrees) {
        rig.look({glm::radians(degrees), 0});
        return rig.quarter_turns();
    };
    EXPECT_EQ(quarters_after(48), 0);
    EXPECT_EQ(quarters_after(10), 1);
    EXPECT_EQ(quarters_after(-16), 1);
    EXPECT_EQ(quarters_after(-10), 0);
}

TEST(Rig, AResetEasesHomeAndThenRests) {
    Rig rig = rig_over_a_board();
    const CameraTarget home{.camera = rig.camera(), .reach = {6, 6}};
    rig.look({2, 0.3F});
    rig.zoom(5);
    const vec3 away = rig.camera().eye();
    rig.reset();
    EXPECT_EQ(rig.camera().eye(), away);
    for (int frame = 0; frame < 120; ++frame) rig.follow(home, 1.0F / 60);
    EXPECT_FALSE(rig.moving());
    EXPECT_LT(glm::distance(rig.camera().eye(), home.camera.eye()), 1e-3F);
}

const CameraTarget paused_on_a_solid{
    .camera = {.target = {2, 0, 1}, .distance = 20}, .whole_distance = 50, .free_orbit = true};

TEST(Rig, TurnsNoFasterThanItsTopSpeedAndNotForLessThanItsSlack) {
    Rig rig;
    CameraTarget target{.agility = 20, .top_speed = 2, .slack = 0.2F, .whole_distance = 5};
    rig.cut_to(target);
    target.camera.facing = looking(3, 0);
    for (int frame = 0; frame < 300; ++frame) {
        const glm::quat before = rig.camera().facing;
        rig.follow(target, 0.01F);
        ASSERT_LT(angle_between(before, rig.camera().facing), 0.0202F);
    }
    EXPECT_NEAR(angle_between(rig.camera().facing, target.camera.facing), 0.2, 0.01);
    EXPECT_FALSE(rig.moving());
}

TEST(Rig, InAPauseItOrbitsAllOfASolidAndThenRests) {
    Rig rig;
    rig.cut_to(paused_on_a_solid);
    rig.look({glm::radians(180.0F), 0});
    for (int frame = 0; frame < 60; ++frame) rig.follow(paused_on_a_solid, 0.01F);
    EXPECT_LT(glm::distance(rig.camera().eye(), vec3{0, 0, -50}), 0.01F);
    EXPECT_FALSE(rig.moving());
}

RC_GTEST_PROP(Rig, AfterAnOrbitTheViewIsBackBeforeTheSnakeMovesOn, ()) {
    Rig rig;
    CameraTarget target = paused_on_a_solid;
    rig.cut_to(target);
    rig.fly({any_between(-1, 1), any_between(-1, 1), any_between(-1, 1)}, any_between(0, 9));
    rig.follow(target, 1);
    target.free_orbit = false;
    for (int frame = 0; frame < 40; ++frame) rig.follow(target, 0.01F);
    RC_ASSERT(angle_between(rig.camera().facing, target.camera.facing) < glm::radians(18.0F));
    for (int frame = 0; frame < 50; ++frame) rig.follow(target, 0.01F);
    RC_ASSERT(!rig.moving());
    RC_ASSERT(glm::distance(rig.camera().eye(), target.camera.eye()) < 1e-3F);
}

TEST(Font, LettersAreDrawnAtTheSizeAskedFor) {
    for (const int size : {20, 200}) {
        EXPECT_NEAR(draw_glyph(U'H', size).size.y, size * capital_height, 1.5);
        EXPECT_EQ(text_width("Hé", size), advance_of(U'H', size) + advance_of(U'é', size));
    }
}

TEST(Image, SurvivesBeingAPng) {
    const Image image{{2, 1}, 3, {1, 2, 3, 250, 251, 252}};
    EXPECT_EQ(decode_png(encode_png(image), 3).bytes, image.bytes);
}

}  // namespace
}  // namespace snake3d::scene
