// SDL's virtual gamepad, plugged in for as long as it lives.
#pragma once

#include <SDL.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <string>

namespace snake3d::test {

class VirtualPad {
public:
    /// SDL has a mapping only for the type that is the default here.
    explicit VirtualPad(const char* name = "Pad",
                        SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = type;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.name = name;
        description.vendor_id = 0x1234;
        description.product_id = 0x100 + type;
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
            static_cast<VirtualPad*>(self)->shake(low);
            return 0;
        };
        SDL_LockJoysticks();
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        SDL_UnlockJoysticks();
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        SDL_LockJoysticks();
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) != SDL_JoystickInstanceID(joystick_))
                continue;
            SDL_JoystickDetachVirtual(device);
        }
        SDL_JoystickClose(joystick_);
        SDL_UnlockJoysticks();
    }

    void set_button(int button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
    }
    void set_axis(int axis, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }

    std::string guid() const {
        std::array<char, 33> text{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick_), text.data(), text.size());
        return text.data();
    }

    std::atomic<int> rumble = 0;
    std::atomic<int> peak_rumble = 0;

private:
    void shake(int power) {
        rumble = power;
        peak_rumble = std::max(power, peak_rumble.load());
        rumble.notify_all();
        peak_rumble.notify_all();
    }

    SDL_Joystick* joystick_ = nullptr;
};

}  // namespace snake3d::test
