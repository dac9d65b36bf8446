#include "snake3d/platform/monitor.hpp"

#include <gtest/gtest.h>

#include <array>

namespace snake3d::platform {
namespace {

constexpr std::array desk{Monitor{{0, 0}, {1920, 1080}, 60}, Monitor{{1920, 0}, {1440, 2560}, 144}};

TEST(Monitors, TheCapLeavesThePaceToVsyncOnTheFastestToo) {
    EXPECT_EQ(frame_rates(desk, true).cap, 145);
    EXPECT_EQ(frame_rates(desk, false).cap, 144);
    EXPECT_EQ(frame_rates(std::array{Monitor{}}, true).cap, 0);
}

TEST(Monitors, VsyncMayHoldTheGameDownToTheSlowest) {
    const std::array with_a_television{desk[1], Monitor{.refresh_rate = 30}, Monitor{}};
    EXPECT_EQ(frame_rates(with_a_television, true).floor, 30);
    EXPECT_EQ(frame_rates(with_a_television, false).floor, 0);
}

TEST(Monitors, AWindowIsCutOnlyWhereNoneCouldShowIt) {
    EXPECT_EQ(cut_to_fit({16384, 16384}, desk), (base::Size{1920, 2560}));
    EXPECT_EQ(cut_to_fit({1400, 2000}, desk), (base::Size{1400, 2000}));
}

TEST(Monitors, APointOnNoneBelongsToTheFirst) {
    EXPECT_EQ(monitor_at({1920, 2000}, desk).value().refresh_rate, 144);
    EXPECT_EQ(monitor_at({1919, 2000}, desk).value().refresh_rate, 60);
    EXPECT_FALSE(monitor_at({0, 0}, {}));
}

}  // namespace
}  // namespace snake3d::platform
