#include "snake3d/shell/frame_rate_watch.hpp"

#include <algorithm>

namespace snake3d::shell {
namespace {

using namespace std::chrono_literals;

/// A faster monitor does not make this rate too little.
constexpr int good_rate = 60;
constexpr base::Duration sample_length = 3s;

/// A longer frame was held up by something else, as when the window is hidden.
constexpr base::Duration longest_frame = 500ms;

}  // namespace

bool FrameRateWatch::is_too_slow_after(base::Duration cost, int cap) {
    if (cost > longest_frame) return false;
    const base::Duration period =
        base::Duration(1s) / (cap > 0 ? std::min(cap, good_rate) : good_rate);
    ++frames_;
    if (cost > period * 4 / 3) ++slow_frames_;
    span_ += std::max(cost, period);
    if (span_ < sample_length) return false;

    const bool too_slow = 2 * slow_frames_ > frames_;
    *this = {};
    return too_slow;
}

}  // namespace snake3d::shell
