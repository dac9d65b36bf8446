// The frame rate and the time spent on a frame, averaged so that they can be read.
#pragma once

#include "snake3d/base/time.hpp"

namespace snake3d::shell {

class FrameMeter {
public:
    /// `interval` is since the frame before; `cost` is the work of this one.
    void add(base::Duration interval, base::Duration cost) {
        using namespace std::chrono_literals;
        if (interval > 250ms) return;  // The program was resting.
        ++frames_;
        span_ += interval;
        work_ += cost;
        if (span_ < 500ms && fps_ > 0) return;
        fps_ = frames_ / base::seconds(span_);
        milliseconds_ = 1000 * base::seconds(work_) / frames_;
        frames_ = 0;
        span_ = work_ = {};
    }

    double fps() const { return fps_; }
    double milliseconds() const { return milliseconds_; }

    bool shown = false;

private:
    int frames_ = 0;
    base::Duration span_{0};
    base::Duration work_{0};
    double fps_ = 0;
    double milliseconds_ = 0;
};

}  // namespace snake3d::shell
