// Preloaded into the game, this plugs in SDL's virtual gamepad and works it through two files in
// the folder SNAKE3D_PAD. "buttons" holds a bit for each of SDL's, and goes once the game has them.
// "rumbled" appears when the pad shakes.
#include <dlfcn.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <utility>

#include "../../platform/virtual_pad.hpp"

extern "C" void SDL_GameControllerUpdate() {  // NOLINT(readability-identifier-naming)
    static const std::filesystem::path folder = std::getenv("SNAKE3D_PAD");
    static auto* const pad = new snake3d::test::VirtualPad;  // It must outlast SDL.
    static bool has_passed_them_on = false;

    if (std::exchange(has_passed_them_on, false)) {
        std::filesystem::remove(folder / "buttons");
    } else if (int bits = 0; std::ifstream(folder / "buttons") >> bits) {
        for (int i = 0; i <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; ++i) {
            pad->set_button(i, (bits >> i & 1) != 0);
        }
        has_passed_them_on = true;
    }
    if (pad->peak_rumble.exchange(0) > 0) std::ofstream(folder / "rumbled").close();
    reinterpret_cast<void (*)()>(dlsym(RTLD_NEXT, "SDL_GameControllerUpdate"))();
}
