#include "snake3d/sdl/subsystem.hpp"

#include <SDL.h>

#include <chrono>
#include <mutex>

namespace snake3d::sdl {
namespace {

/// A hung sound server can hold the lock for ever, and must not keep the game from quitting.
std::unique_lock<std::timed_mutex> try_to_lock() {
    static std::timed_mutex mutex;
    return {mutex, std::chrono::seconds(2)};
}

}  // namespace

Subsystem::Subsystem(std::uint32_t flags) : flags_(flags) {
    const std::unique_lock lock = try_to_lock();
    if (!lock) return;
    SDL_SetHint(SDL_HINT_APP_NAME, "snake3d");  // For the desktop's list of sound sources.
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "snake3d");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");  // SDL has no window here to hear Windows through.
    started_ = SDL_InitSubSystem(flags) == 0;
}

Subsystem::~Subsystem() {
    const std::unique_lock lock = try_to_lock();
    if (lock && started_) SDL_QuitSubSystem(flags_);
    SDL_TLSCleanup();  // SDL frees its buffers only on threads that it started.
}

}  // namespace snake3d::sdl
