// Gamepads, through SDL. A thread of their own finds and polls them, so that no frame waits for it.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "snake3d/base/event.hpp"
#include "snake3d/platform/device_watch.hpp"

namespace snake3d::platform {

class Gamepads {
public:
    /// `mappings` is a gamecontrollerdb.txt, which need not exist. `wake` is called on another
    /// thread when there are events to take.
    Gamepads(std::filesystem::path mappings, std::function<void()> wake);
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// PadState, PadRemoved and PadUnusable, oldest first.
    std::vector<base::Event> take_events();

    void rumble(const base::Rumble& rumble);

private:
    void run(const std::filesystem::path& mappings);

    std::function<void()> wake_;
    DeviceWatch watch_;
    std::atomic<bool> closing_ = false;
    std::mutex mutex_;  // Guards the two queues.
    std::vector<base::Event> events_;
    std::vector<base::Rumble> rumbles_;
    std::thread thread_;
};

}  // namespace snake3d::platform
