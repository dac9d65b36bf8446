// Times moves in processor time, so that a busy machine does not distort the figures.
#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>

namespace snake3d::ai {

/// The thread's processor clock costs a system call, which is far more than most moves. So moves
/// are timed by the wall clock, and the processor clock only trims those that seem long.
class MoveTimer {
public:
    using Duration = std::chrono::nanoseconds;

    void start() {
        started_ = Clock::now();
        if (started_ - marked_ < tolerance) return;
        processor_at_mark_ = processor_time();
        started_ = marked_ = Clock::now();
    }

    /// The time since `start`, which must have been called on this thread.
    Duration stop() const {
        const Duration wall = Clock::now() - started_;
        return wall < tolerance ? wall : std::min(wall, processor_time() - processor_at_mark_);
    }

private:
    using Clock = std::chrono::steady_clock;

    /// An interrupted move is overcharged by this much at most.
    static constexpr std::chrono::microseconds tolerance{100};

    static Duration processor_time() {
#if defined(CLOCK_THREAD_CPUTIME_ID) && !defined(_WIN32)
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
#else  // Windows counts a thread's time in ticks of about 16 ms: too coarse for a move.
        return Clock::now().time_since_epoch();
#endif
    }

    Clock::time_point started_;
    Clock::time_point marked_ = Clock::now();
    Duration processor_at_mark_ = processor_time();
};

}  // namespace snake3d::ai
