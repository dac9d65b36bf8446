#include "snake3d/sdl/subsystem.hpp"

#include <SDL.h>

#include <mutex>

namespace snake3d::sdl {
namespace {

std::mutex& init_mutex() {
    static std::mutex mutex;
    return mutex;
}

}  // namespace

Subsystem::Subsystem(std::uint32_t flags) : flags_(flags) {
    const std::scoped_lock lock(init_mutex());
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    started_ = SDL_InitSubSystem(flags) == 0;
}

Subsystem::~Subsystem() {
    const std::scoped_lock lock(init_mutex());
    if (started_) SDL_QuitSubSystem(flags_);
}

}  // namespace snake3d::sdl
