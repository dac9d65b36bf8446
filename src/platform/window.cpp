#include "snake3d/platform/window.hpp"

#include <GLFW/glfw3.h>

#include <mutex>
#include <stdexcept>

namespace snake3d::platform {
namespace {

constexpr base::Size default_size{800, 600};
constexpr base::Size smallest_size{160, 120};

/// Other threads may ask for a wake-up before GLFW has started, or after it has stopped.
struct WakeGuard {
    std::mutex mutex;
    bool glfw_is_up = false;
};

WakeGuard& wake_guard() {
    static WakeGuard guard;
    return guard;
}

[[noreturn]] void fail(const std::string& what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    throw std::runtime_error(cause != nullptr ? what + " (" + cause + ")" : what);
}

/// The monitor that shows the window's centre.
GLFWmonitor* monitor_of(GLFWwindow* window) {
    base::Point centre;
    base::Size size;
    glfwGetWindowPos(window, &centre.x, &centre.y);
    glfwGetWindowSize(window, &size.width, &size.height);
    centre = {centre.x + size.width / 2, centre.y + size.height / 2};

    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; ++i) {
        base::Point corner;
        glfwGetMonitorPos(monitors[i], &corner.x, &corner.y);
        const GLFWvidmode* mode = glfwGetVideoMode(monitors[i]);
        if (mode != nullptr && centre.x >= corner.x && centre.x < corner.x + mode->width &&
            centre.y >= corner.y && centre.y < corner.y + mode->height) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

}  // namespace

Window::Library::Library() {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() == GLFW_FALSE) fail("there is no display to open a window on");
    const std::scoped_lock lock(wake_guard().mutex);
    wake_guard().glfw_is_up = true;
}

Window::Library::~Library() {
    const std::scoped_lock lock(wake_guard().mutex);
    wake_guard().glfw_is_up = false;
    glfwTerminate();
}

Window::Window(WindowWish wish, bool vsync) : wish_{wish.size, false}, vsync_(vsync) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, wish.size ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "snake3d");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "snake3d");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "snake3d");
#endif
    const base::Size size = wish.size.value_or(default_size);
    handle_ =
        glfwCreateWindow(std::max(size.width, smallest_size.width),
                         std::max(size.height, smallest_size.height), "snake3d", nullptr, nullptr);
    if (handle_ == nullptr) fail("cannot open a window with OpenGL 3.3");
    glfwSetWindowSizeLimits(handle_, smallest_size.width, smallest_size.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(vsync ? 1 : 0);
    listen();
    grant(wish);
}

void Window::wake() {
    const std::scoped_lock lock(wake_guard().mutex);
    if (wake_guard().glfw_is_up) glfwPostEmptyEvent();
}

void Window::grant(WindowWish wish) {
    if (wish.fullscreen != wish_.fullscreen) set_fullscreen(wish.fullscreen);
    if (wish.size && wish.size != wish_.size) {
        windowed_size_ = *wish.size;
        // A size that the player dragged it to needs no help.
        if (!wish.fullscreen && wish.size != reported_.window) {
            glfwSetWindowSize(handle_, wish.size->width, wish.size->height);
        }
    }
    wish_ = wish;
}

void Window::set_fullscreen(bool fullscreen) {
    if (!fullscreen) {
        glfwSetWindowMonitor(handle_, nullptr, windowed_corner_.x, windowed_corner_.y,
                             windowed_size_.width, windowed_size_.height, GLFW_DONT_CARE);
    } else {
        glfwGetWindowPos(handle_, &windowed_corner_.x, &windowed_corner_.y);
        windowed_size_ = size().window;
        GLFWmonitor* monitor = monitor_of(handle_);
        const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        if (mode == nullptr) return;
        glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
    glfwSwapInterval(vsync_ ? 1 : 0);  // Some drivers forget it here.
}

void Window::set_icon(int side, std::vector<std::uint8_t> rgba) {
    const GLFWimage image{side, side, rgba.data()};
    glfwSetWindowIcon(handle_, 1, &image);
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

base::Resized Window::size() const {
    base::Resized size;
    glfwGetWindowSize(handle_, &size.window.width, &size.window.height);
    glfwGetFramebufferSize(handle_, &size.framebuffer.width, &size.framebuffer.height);
    return size;
}

int Window::refresh_rate() const {
    GLFWmonitor* monitor = monitor_of(handle_);
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    return mode != nullptr ? mode->refreshRate : 0;
}

Window::GlFunction Window::gl_function(const char* name) {
    return glfwGetProcAddress(name);
}

std::string Window::local_key_name(base::Key key) {
    const char* name = glfwGetKeyName(static_cast<int>(key), 0);
    return name != nullptr ? name : "";
}

}  // namespace snake3d::platform
