// The window, its OpenGL context and its events: the only place that knows GLFW.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "snake3d/base/event.hpp"
#include "snake3d/base/time.hpp"
#include "snake3d/platform/monitor.hpp"

struct GLFWwindow;

namespace snake3d::platform {

struct WindowWish {
    std::optional<base::Size> size;  ///< Without one, 800x600, scaled on a dense display.
    bool fullscreen = false;
    bool maximised = false;  ///< Only as it opens; from then on that is up to the player.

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

    /// In full screen, hides the pointer until it moves. A key press does so by itself.
    void hide_pointer();
    void set_clipboard(const std::string& text);

    base::Resized size() const;

    /// For the monitors that there are now.
    FrameRates frame_rates();

    using GlFunction = void (*)();
    static GlFunction gl_function(const char* name);

    /// What is printed on a key in the player's layout; empty if it is not a letter or a sign.
    std::string local_key_name(base::Key key) const;

private:
    struct Library {
        Library();
        ~Library();
    };

    void listen_to_input();
    void listen_to_window();
    void set_fullscreen(bool fullscreen);
    void show_pointer();
    void report_size(base::Resized size);
    bool fills_screen(const base::Resized& size) const;
    bool is_maximised(const base::Resized& size) const;

    Library library_;  // Destroys the window as it goes.
    GLFWwindow* handle_ = nullptr;
    WindowWish wish_;
    bool wayland_ = false;
    bool vsync_ = false;
    bool has_had_focus_ = false;
    bool resized_since_present_ = false;
    bool pointer_hidden_ = false;
    base::Point windowed_corner_;
    base::Size windowed_size_;
    base::Resized reported_;
    FrameRates frame_rates_;
    std::chrono::steady_clock::time_point frame_rates_expiry_;
    std::array<double, 2> pointer_{};
    std::vector<base::Event> events_;
};

}  // namespace snake3d::platform
