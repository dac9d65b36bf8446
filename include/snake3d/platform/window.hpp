// The window, its OpenGL context and its events: the only place that knows GLFW.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "snake3d/base/event.hpp"
#include "snake3d/base/time.hpp"

struct GLFWwindow;

namespace snake3d::platform {

struct WindowWish {
    std::optional<base::Size> size;  ///< Without one, 800x600, scaled on a dense display.
    bool fullscreen = false;

    bool operator==(const WindowWish&) const = default;
};

class Window {
public:
    /// Throws, naming the cause, if there is no display or no OpenGL 3.3.
    Window(WindowWish wish, bool vsync);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Sleeps until something happens, for `timeout` at most.
    std::vector<base::Event> wait(std::optional<base::Duration> timeout);

    /// Ends a wait. Any thread may call it while the window exists.
    static void wake();

    /// Acts on whatever differs from the last wish.
    void grant(WindowWish wish);

    /// `rgba` is a square picture.
    void set_icon(int side, std::vector<std::uint8_t> rgba);
    void present();

    base::Resized size() const;
    int refresh_rate() const;

    using GlFunction = void (*)();
    static GlFunction gl_function(const char* name);

    /// What is printed on a key in the player's layout; empty if it is not a letter or a sign.
    static std::string local_key_name(base::Key key);

private:
    struct Library {
        Library();
        ~Library();
    };

    void listen();
    void set_fullscreen(bool fullscreen);
    void poll_gamepads();
    void report_size(base::Size base::Resized::*part, base::Size size);

    Library library_;  // Destroys the window as it goes.
    GLFWwindow* handle_ = nullptr;
    WindowWish wish_;
    bool vsync_;
    base::Point windowed_corner_;
    base::Size windowed_size_;
    base::Resized reported_;
    std::array<double, 2> pointer_{};
    std::vector<base::Event> events_;
    std::map<int, base::PadState> pads_;
};

}  // namespace snake3d::platform
