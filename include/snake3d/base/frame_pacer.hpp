// Our own frame cap, since drivers may ignore the swap interval.
#pragma once

#include <chrono>

#include "snake3d/base/time.hpp"

namespace snake3d::base {

class FramePacer {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Given when a frame began, when the next may. Waking a little late does not slow the beat,
    /// and a long gap is not made up for. A rate of 0 is no cap.
    Time next_after(Time began, int frames_per_second) {
        const Duration period = frames_per_second > 0
                                    ? Duration(std::chrono::seconds(1)) / frames_per_second
                                    : Duration::zero();
        next_ = (began - next_ < period / 2 ? next_ : began) + period;
        return next_;
    }

private:
    Time next_;
};

}  // namespace snake3d::base
