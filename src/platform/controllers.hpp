// SDL's game controllers, turned into base::Events.
#pragma once

#include <SDL.h>

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "snake3d/base/event.hpp"

namespace snake3d::platform {

/// Teaches SDL the lines of a gamecontrollerdb.txt that are for this system, or name none.
void add_mappings(const std::filesystem::path& file);

class Controllers {
public:
    /// What has happened since the last call.
    std::vector<base::Event> poll();

    void rumble(const base::Rumble& rumble);
    bool empty() const { return open_.empty(); }
    /// Whether a known pad would not open. A poll tries again after `retry_period`.
    bool is_retrying() const { return !retries_.empty(); }
    static constexpr std::chrono::seconds retry_period{1};

private:
    struct Controller {
        std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle;
        std::optional<base::PadState> reported;
    };

    void open_new_ones(std::vector<base::Event>& events);

    std::map<SDL_JoystickID, Controller> open_;
    std::set<SDL_JoystickID> seen_;
    std::map<SDL_JoystickID, std::chrono::steady_clock::time_point> retries_;
};

}  // namespace snake3d::platform
