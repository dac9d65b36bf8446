// Our own frame cap, since drivers may ignore the swap interval.
#pragma once

#include <chrono>

#include "snake3d/base/time.hpp"

namespace snake3d::base {

class FramePacer {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// 0 is no cap.
    explicit FramePacer(int frames_per_second)
        : period_(frames_per_second > 0 ? Duration(std::chrono::seconds(1)) / frames_per_second
                                        : Duration::zero()) {}

    /// Given when a frame began, when the next may. Waking a little late does not slow the beat,
    /// and a long gap is not made up for.
    Time next_after(Time began) {
        next_ = (began - next_ < period_ / 2 ? next_ : began) + period_;
        return next_;
    }

private:
    Duration period_;
    Time next_;
};

}  // namespace snake3d::base
