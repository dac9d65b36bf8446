// An X server with a window manager, for one test alone.
#pragma once

#include <memory>

#include "process.hpp"
#include "snake3d/scene/frame/image.hpp"

struct _XDisplay;  // Xlib's macros clash with GoogleTest, so its header stays out of this one.

namespace snake3d::test {

using WindowId = unsigned long;

class Desktop {
public:
    static constexpr glm::ivec2 screen_size{1280, 1024};

    Desktop();

    /// DISPLAY=:N, for the programs that are to appear here.
    const std::string& variable() const { return variable_; }

    /// Runs a program here to its end, and throws if it fails.
    void run(Words command) const;

    /// Returns once the server has passed the input on.
    void xdotool(Words words) const;

    /// The window that takes the keys, if it has that title.
    std::optional<WindowId> focused(const std::string& title) const;

    /// Opens a window of no consequence, which takes the focus.
    void open_another_window() const;

    /// Tells a window of a size that it does not have yet, as a window manager may.
    void announce_size(WindowId window, glm::ivec2 size) const;

    bool shows_pointer() const;

    /// In RGB. Empty if the window changes its size meanwhile.
    scene::Image picture_of(WindowId window) const;

    /// Asks, as a window manager does, whether a window's program still reads its events.
    void ping(WindowId window) const;
    bool take_answer_to_ping() const;

private:
    unsigned long atom(const char* name) const;

    TemporaryFolder home_;
    Process server_;
    std::string variable_;
    std::unique_ptr<_XDisplay, int (*)(_XDisplay*)> display_;
    std::optional<Process> manager_;
};

}  // namespace snake3d::test
