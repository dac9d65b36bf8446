#include "snake3d/snake/ai/move_timer.hpp"

#include <algorithm>
#include <ctime>

namespace snake3d::ai {
namespace {

/// An interrupted move is overcharged by this much at most.
constexpr std::chrono::microseconds tolerance{100};

MoveTimer::Duration processor_time() {
#if defined(CLOCK_THREAD_CPUTIME_ID) && !defined(_WIN32)
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
#else  // Windows counts a thread's time in ticks of about 16 ms: too coarse for a move.
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

}  // namespace

MoveTimer::MoveTimer() : marked_(Clock::now()), processor_at_mark_(processor_time()) {}

void MoveTimer::start() {
    started_ = Clock::now();
    if (started_ - marked_ < tolerance) return;
    processor_at_mark_ = processor_time();
    started_ = marked_ = Clock::now();
}

MoveTimer::Duration MoveTimer::stop() const {
    const Duration wall = Clock::now() - started_;
    return wall < tolerance ? wall : std::min(wall, processor_time() - processor_at_mark_);
}

}  // namespace snake3d::ai
