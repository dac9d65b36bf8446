// Measures the camera over random play.
#pragma once

#include "screen/screening.hpp"

namespace snake3d::test {

/// How often something held.
struct Tally {
    int held = 0;
    int total = 0;

    void count(bool holds) {
        held += holds ? 1 : 0;
        ++total;
    }
    double share() const { return static_cast<double>(held) / total; }
};

struct Survey {
    Tally head_in_sight;       ///< Of frames.
    Tally way_ahead_in_sight;  ///< Of frames: both of the next two cells.
    Tally cut_away;            ///< Of frames: a cutaway was open by a cell or more.
    /// Of the three arrows, at one moment of each step: within 45 degrees of the step on screen.
    /// A step within 30 degrees of the line of sight is left out.
    Tally arrows_true;
    double mean_turning = 0;  ///< In degrees a second.
    double peak_turning = 0;
    double peak_travel = 0;  ///< Of the point that the camera looks at, in cells a second.
};

/// The snake picks a safe turn by chance on one step in three, and whenever it must, at a
/// random moment of the step. It goes at the setup's speed, or else at its top pace.
/// A round that ends is followed by one with the next seed.
Survey survey_camera(snake::Setup setup, int steps, ViewOptions options = {});

}  // namespace snake3d::test
