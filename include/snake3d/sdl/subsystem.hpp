// Sound and gamepads share SDL, each from its own thread.
#pragma once

#include <cstdint>

namespace snake3d::sdl {

/// Keeps a part of SDL started for as long as it lives. SDL counts the users of its parts without
/// a lock, so nothing else may start or stop one.
class Subsystem {
public:
    /// `flags` is SDL_INIT_AUDIO or the like.
    explicit Subsystem(std::uint32_t flags);
    ~Subsystem();
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    /// False if it could not start, as with no sound server.
    explicit operator bool() const { return started_; }

private:
    std::uint32_t flags_;
    bool started_ = false;
};

}  // namespace snake3d::sdl
