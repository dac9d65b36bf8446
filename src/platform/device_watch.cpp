#include "snake3d/platform/device_watch.hpp"

#ifdef __linux__
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#else
#include <condition_variable>
#include <mutex>
#include <utility>
#endif

namespace snake3d::platform {

#ifdef __linux__

struct DeviceWatch::Handles {
    int changes = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    int interrupts = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
};

DeviceWatch::DeviceWatch(const std::filesystem::path& folder)
    : handles_(std::make_unique<Handles>()) {
    // A new device's file is root's alone, until udev hands it to the player.
    inotify_add_watch(handles_->changes, folder.c_str(), IN_CREATE | IN_ATTRIB);
}

DeviceWatch::~DeviceWatch() {
    close(handles_->changes);
    close(handles_->interrupts);
}

bool DeviceWatch::wait(std::optional<base::Duration> timeout) {
    std::array files{pollfd{handles_->changes, POLLIN, 0}, pollfd{handles_->interrupts, POLLIN, 0}};
    const auto milliseconds =
        timeout ? std::chrono::ceil<std::chrono::milliseconds>(*timeout).count() : -1;
    if (poll(files.data(), files.size(), static_cast<int>(milliseconds)) <= 0) return false;

    eventfd_t count = 0;
    eventfd_read(handles_->interrupts, &count);
    std::array<char, 4096> changes{};
    return read(handles_->changes, changes.data(), changes.size()) > 0;
}

void DeviceWatch::interrupt() {
    eventfd_write(handles_->interrupts, 1);
}

#else

struct DeviceWatch::Handles {
    std::mutex mutex;
    std::condition_variable woken;
    bool interrupted = false;
};

DeviceWatch::DeviceWatch(const std::filesystem::path& /*folder*/)
    : handles_(std::make_unique<Handles>()) {}

DeviceWatch::~DeviceWatch() = default;

bool DeviceWatch::wait(std::optional<base::Duration> timeout) {
    std::unique_lock lock(handles_->mutex);
    handles_->woken.wait_for(lock, timeout.value_or(std::chrono::seconds(1)),
                             [&] { return std::exchange(handles_->interrupted, false); });
    return false;
}

void DeviceWatch::interrupt() {
    const std::scoped_lock lock(handles_->mutex);
    handles_->interrupted = true;
    handles_->woken.notify_one();
}

#endif

}  // namespace snake3d::platform
