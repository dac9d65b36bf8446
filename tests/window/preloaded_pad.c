// Preloaded into the game, this plugs in SDL's virtual gamepad and works it through two files in
// the folder SNAKE3D_PAD. "buttons" holds a bit for each of SDL's, and goes once the game has them.
// "rumbled" appears when the pad shakes.
#include <SDL.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

enum { button_count = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1 };

static int folder;

static int rumble(void* unused, Uint16 low, Uint16 high) {
    (void)unused;
    if (low > 0 || high > 0) close(openat(folder, "rumbled", O_CREAT | O_WRONLY, 0600));
    return 0;
}

static SDL_Joystick* plug_in(void) {
    folder = open(getenv("SNAKE3D_PAD"), O_DIRECTORY);
    const SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                 .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                 .nbuttons = button_count,
                                                 .Rumble = rumble};
    return SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
}

void SDL_GameControllerUpdate(void) {
    static SDL_Joystick* pad;
    static bool has_passed_them_on;
    if (pad == NULL) pad = plug_in();

    const int file = openat(folder, "buttons", O_RDONLY);
    char text[16] = "";
    if (has_passed_them_on) {
        unlinkat(folder, "buttons", 0);
        has_passed_them_on = false;
    } else if (read(file, text, sizeof text - 1) > 0) {
        for (int i = 0; i < button_count; ++i) {
            SDL_JoystickSetVirtualButton(pad, i, atoi(text) >> i & 1);
        }
        has_passed_them_on = true;
    }
    close(file);
    SDL_JoystickUpdate();  // All that SDL's own function does.
}
