// Tells a graphics card that cannot keep up from a hiccup.
#pragma once

#include "snake3d/base/time.hpp"

namespace snake3d::shell {

class FrameRateWatch {
public:
    /// `cost` is the time to draw a frame and present it, vsync included; `cap` is the frames a
    /// second asked for, or 0. True once most frames of a few seconds have been far too slow.
    bool is_too_slow_after(base::Duration cost, int cap);

private:
    int frames_ = 0;
    int slow_frames_ = 0;
    base::Duration span_{0};
};

}  // namespace snake3d::shell
