// Sleeping until a device may have been plugged in, which SDL itself only finds by polling.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "snake3d/base/time.hpp"

namespace snake3d::platform {

class DeviceWatch {
public:
    /// `folder` is where Linux puts the devices' files. Other systems have nothing to watch, so
    /// there no wait lasts over a second.
    explicit DeviceWatch(const std::filesystem::path& folder);
    ~DeviceWatch();

    /// Sleeps for `timeout` at most. True if a file in the folder came or changed hands.
    bool wait(std::optional<base::Duration> timeout);

    /// Ends this wait, or else the next. Any thread may call it.
    void interrupt();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace snake3d::platform
