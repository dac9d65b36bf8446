// Times moves in processor time, so that a busy machine does not distort the figures.
#pragma once

#include <chrono>

namespace snake3d::ai {

/// The thread's processor clock costs a system call, which is far more than most moves. So moves
/// are timed by the wall clock, and the processor clock only trims those that seem long.
class MoveTimer {
public:
    using Duration = std::chrono::nanoseconds;

    MoveTimer();
    void start();

    /// The time since `start`, which must have been called on this thread.
    Duration stop() const;

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point started_;
    Clock::time_point marked_;
    Duration processor_at_mark_;
};

}  // namespace snake3d::ai
