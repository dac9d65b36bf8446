// Ctrl+C, a closed terminal and a logout should keep the round, as closing the window does.
#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace snake3d::platform {

class QuitSignals {
public:
    /// Make it before any other thread starts, so that none of them takes the signals.
    /// `wake` is called on another thread when one comes. A second Ctrl+C ends the program
    /// outright.
    explicit QuitSignals(std::function<void()> wake);
    ~QuitSignals();
    QuitSignals(const QuitSignals&) = delete;
    QuitSignals& operator=(const QuitSignals&) = delete;

    bool received() const { return received_; }

private:
    std::atomic<bool> received_ = false;
    std::atomic<bool> closing_ = false;
    std::thread listener_;
};

}  // namespace snake3d::platform
