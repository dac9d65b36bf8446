#include "snake3d/platform/quit_signals.hpp"

#include <csignal>
#include <cstdlib>

namespace snake3d::platform {

#ifdef _WIN32

// Windows asks by closing the window.
QuitSignals::QuitSignals(std::function<void()> /*wake*/) {}
QuitSignals::~QuitSignals() = default;

#else

QuitSignals::QuitSignals(std::function<void()> wake) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction inherited {};
        sigaction(signal, nullptr, &inherited);
        // nohup's wish is respected; SIGTERM is always needed, to stop the listener.
        if (inherited.sa_handler != SIG_IGN || signal == SIGTERM) sigaddset(&signals, signal);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::signal(SIGTERM, SIG_DFL);
    listener_ = std::thread([this, signals, wake_up = std::move(wake)] {
        for (int signal = 0; sigwait(&signals, &signal) == 0 && !closing_;) {
            if (signal == SIGINT && received_) std::_Exit(128 + signal);
            received_ = true;
            wake_up();
        }
    });
}

QuitSignals::~QuitSignals() {
    closing_ = true;
    pthread_kill(listener_.native_handle(), SIGTERM);  // NOLINT(bugprone-bad-signal-to-kill-thread)
    listener_.join();
}

#endif

}  // namespace snake3d::platform
