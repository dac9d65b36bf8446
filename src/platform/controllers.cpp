#include "controllers.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <string>
#include <utility>

#include "snake3d/base/text.hpp"

namespace snake3d::platform {
namespace {

using base::PadButton;

/// In the order of base::PadButton.
constexpr std::array buttons{SDL_CONTROLLER_BUTTON_A,
                             SDL_CONTROLLER_BUTTON_B,
                             SDL_CONTROLLER_BUTTON_X,
                             SDL_CONTROLLER_BUTTON_Y,
                             SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                             SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                             SDL_CONTROLLER_BUTTON_BACK,
                             SDL_CONTROLLER_BUTTON_START,
                             SDL_CONTROLLER_BUTTON_GUIDE,
                             SDL_CONTROLLER_BUTTON_LEFTSTICK,
                             SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                             SDL_CONTROLLER_BUTTON_DPAD_UP,
                             SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                             SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                             SDL_CONTROLLER_BUTTON_DPAD_LEFT};
constexpr std::array sticks{SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY,
                            SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY};
constexpr std::array triggers{
    std::pair{PadButton::left_trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
    std::pair{PadButton::right_trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}};

/// Two thresholds, so that a trigger held near one does not flutter.
constexpr float trigger_down = 0.55F;
constexpr float trigger_up = 0.35F;

base::PadState read_state(SDL_GameController* controller, base::PadState state) {
    const auto axis = [&](SDL_GameControllerAxis which) {
        return std::max(SDL_GameControllerGetAxis(controller, which) / 32767.0F, -1.0F);
    };
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        state.buttons[i] = SDL_GameControllerGetButton(controller, buttons[i]) != 0;
    }
    std::ranges::transform(sticks, state.axes.begin(), axis);
    for (const auto& [button, trigger] : triggers) {
        const auto i = static_cast<std::size_t>(button);
        state.buttons[i] = axis(trigger) > (state.buttons[i] ? trigger_up : trigger_down);
    }
    return state;
}

/// A wheel or a flight stick is not there for this game, so it deserves no notice.
bool may_be_a_gamepad(int device) {
    const SDL_JoystickType type = SDL_JoystickGetDeviceType(device);
    return type == SDL_JOYSTICK_TYPE_UNKNOWN || type == SDL_JOYSTICK_TYPE_GAMECONTROLLER;
}

}  // namespace

// SDL's own reader of these files skips a line that names no platform, or follows a byte-order
// mark.
void add_mappings(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!is_regular_file(file, ignored)) return;
    const std::string this_platform = "platform:" + base::lower_case(SDL_GetPlatform());
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        line.erase(0, line.find_first_not_of("\xEF\xBB\xBF \t"));
        line.erase(line.find_last_not_of("\r \t") + 1);
        if (!line.ends_with(',')) line += ',';  // SDL appends a field to some.
        const std::string lower = base::lower_case(line);
        const bool is_for_us = lower.find("platform:") == std::string::npos ||
                               lower.find(this_platform) != std::string::npos;
        if (is_for_us && !line.starts_with('#')) SDL_GameControllerAddMapping(line.c_str());
    }
}

std::vector<base::Event> Controllers::poll() {
    std::vector<base::Event> events;
    SDL_GameControllerUpdate();
    open_new_ones(events);
    // The states say all, so SDL's own events would only pile up.
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1);

    for (auto entry = open_.begin(); entry != open_.end();) {
        auto& [id, controller] = *entry;
        if (SDL_GameControllerGetAttached(controller.handle.get()) == SDL_FALSE) {
            events.emplace_back(base::PadRemoved{id});
            entry = open_.erase(entry);
            continue;
        }
        const base::PadState state = read_state(
            controller.handle.get(), controller.reported.value_or(base::PadState{.pad = id}));
        if (std::exchange(controller.reported, state) != state) events.emplace_back(state);
        ++entry;
    }
    return events;
}

void Controllers::open_new_ones(std::vector<base::Event>& events) {
    const auto now = std::chrono::steady_clock::now();
    const auto waiting = std::exchange(retries_, {});
    SDL_LockJoysticks();
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        const bool is_new = seen_.insert(id).second;
        if (!is_new && !waiting.contains(id)) continue;
        const char* const known_name = SDL_JoystickNameForIndex(device);
        const std::string name = known_name != nullptr ? known_name : "";
        if (!is_new && now < waiting.at(id)) {
            retries_[id] = waiting.at(id);
        } else if (SDL_IsGameController(device) == SDL_FALSE) {
            if (may_be_a_gamepad(device)) events.emplace_back(base::PadUnusable{name});
        } else if (SDL_GameController* handle = SDL_GameControllerOpen(device)) {
            open_.emplace(id, Controller{{handle, SDL_GameControllerClose}, {}});
            SDL_GameControllerUpdate();  // Until then it has no state.
        } else {
            if (is_new) events.emplace_back(base::PadUnusable{name, SDL_GetError()});
            retries_[id] = now + retry_period;
        }
    }
    SDL_UnlockJoysticks();
}

void Controllers::rumble(const base::Rumble& rumble) {
    const auto found = open_.find(rumble.pad);
    if (found == open_.end()) return;
    const auto power = static_cast<Uint16>(std::clamp(rumble.strength, 0.0F, 1.0F) * 0xFFFF);
    const auto length = std::chrono::duration_cast<std::chrono::milliseconds>(rumble.length);
    SDL_GameControllerRumble(found->second.handle.get(), power, power,
                             static_cast<Uint32>(length.count()));
}

}  // namespace snake3d::platform
