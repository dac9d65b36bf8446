// The screens that are open. Only the top one gets input.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "snake3d/shell/screen.hpp"

namespace snake3d::shell {

/// Screens are shared, so that one can close itself.
class ScreenStack {
public:
    /// `when_empty` must open a screen.
    explicit ScreenStack(std::function<void()> when_empty) : when_empty_(std::move(when_empty)) {}

    /// Closes every screen, and opens this one.
    void reset(std::shared_ptr<Screen> screen);
    void push(std::shared_ptr<Screen> screen);
    void pop();
    void replace_top(std::shared_ptr<Screen> screen);
    void close_menus();
    void quit();

    std::shared_ptr<Screen> top() const { return screens_.back(); }
    /// The highest screen that has a scene.
    Screen& scene_screen() const;
    bool has_quit() const { return has_quit_; }

private:
    std::function<void()> when_empty_;
    std::vector<std::shared_ptr<Screen>> screens_;
    bool has_quit_ = false;
};

}  // namespace snake3d::shell
