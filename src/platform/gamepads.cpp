#include "snake3d/platform/gamepads.hpp"

#include <SDL.h>

#include <chrono>
#include <utility>

#include "controllers.hpp"
#include "snake3d/sdl/subsystem.hpp"

namespace snake3d::platform {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr base::Duration poll_period = 10ms;

/// SDL hears of a device a little after its file appears.
constexpr base::Duration settling_time = 2s;

/// For a pad that has no file, such as SDL's virtual one.
int interrupt_on_new_pad(void* watch, SDL_Event* event) {
    if (event->type == SDL_JOYDEVICEADDED) static_cast<DeviceWatch*>(watch)->interrupt();
    return 0;
}

}  // namespace

Gamepads::Gamepads(std::filesystem::path mappings, std::function<void()> wake)
    : wake_(std::move(wake)),
      watch_("/dev/input"),
      thread_([this, file = std::move(mappings)] { run(file); }) {}

Gamepads::~Gamepads() {
    closing_ = true;
    watch_.interrupt();
    thread_.join();
}

std::vector<base::Event> Gamepads::take_events() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(events_, {});
}

void Gamepads::rumble(const base::Rumble& rumble) {
    const std::scoped_lock lock(mutex_);
    rumbles_.push_back(rumble);
}

void Gamepads::run(const std::filesystem::path& mappings) {
    const sdl::Subsystem subsystem(SDL_INIT_GAMECONTROLLER);
    if (!subsystem) return;
    add_mappings(mappings);
    SDL_AddEventWatch(interrupt_on_new_pad, &watch_);

    Controllers controllers;
    for (Clock::time_point settled; !closing_;) {
        const std::vector<base::Event> news = controllers.poll();
        std::vector<base::Rumble> rumbles;
        {
            const std::scoped_lock lock(mutex_);
            events_.insert(events_.end(), news.begin(), news.end());
            rumbles.swap(rumbles_);
        }
        if (!news.empty()) wake_();
        for (const base::Rumble& rumble : rumbles) controllers.rumble(rumble);

        const bool can_sleep = controllers.empty() && Clock::now() >= settled;
        std::optional<base::Duration> timeout;
        if (controllers.is_retrying()) timeout = Controllers::retry_period;
        if (watch_.wait(can_sleep ? timeout : poll_period)) {
            settled = Clock::now() + settling_time;
        }
    }
    SDL_DelEventWatch(interrupt_on_new_pad, &watch_);
}

}  // namespace snake3d::platform
