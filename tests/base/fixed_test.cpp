#include "snake3d/base/fixed.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "snake3d/base/game.hpp"

namespace snake3d::base {
namespace {

TEST(Fixed, RoundsToTheNearestUnitOnBothSidesOfZero) {
    EXPECT_EQ(to_units(Vec{383, 384}), (Point{1, 2}));
    EXPECT_EQ(to_units(Vec{-383, -384}), (Point{-1, -2}));
}

TEST(Fixed, PolarAgreesWithTheStandardSineAndDegreesOfUndoesIt) {
    constexpr Fixed length = 1000 * unit;
    for (int degrees = -720; degrees <= 720; ++degrees) {
        const Vec v = polar(degrees, length);
        const double radians = degrees * std::numbers::pi / 180;
        EXPECT_NEAR(v.x, length * std::cos(radians), 0.51) << degrees;
        EXPECT_NEAR(v.y, -length * std::sin(radians), 0.51) << degrees;
        EXPECT_EQ((degrees_of(polar(degrees, unit)) - degrees) % 360, 0) << degrees;
    }
}

TEST(Fixed, BodiesThatCrossWithinOneTickMeet) {
    Body a{from_units(0, 0), from_units(100, 0)};
    Body b{from_units(100, 9), from_units(-100, 0)};
    EXPECT_FALSE(met(a, b, 10 * unit));
    a.move();
    b.move();
    EXPECT_TRUE(met(a, b, 10 * unit));
    EXPECT_FALSE(met(a, b, 9 * unit));
    a.move();
    b.move();
    EXPECT_FALSE(met(a, b, 10 * unit));
}

TEST(Recent, TheOldestEventsAreForgotten) {
    std::vector<int> events;
    for (int i = 0; i < 100; ++i) remember(events, i);
    EXPECT_EQ(events.size(), max_recent_events);
    EXPECT_EQ(events.front(), 100 - std::ssize(events));
    EXPECT_EQ(events.back(), 99);
}

}  // namespace
}  // namespace snake3d::base
