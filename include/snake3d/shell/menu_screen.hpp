// One page of a menu, worked by keys, a gamepad or the mouse.
#pragma once

#include "snake3d/shell/display.hpp"
#include "snake3d/shell/feedback.hpp"
#include "snake3d/shell/screen_stack.hpp"
#include "snake3d/ui/menu_view.hpp"

namespace snake3d::shell {

/// All that a page needs.
struct Menus {
    void open(ui::Page page, int selected = 0) const;

    ScreenStack& screens;
    Feedback& feedback;
    const Display& display;
};

class MenuScreen : public Screen {
public:
    MenuScreen(const Menus& menus, ui::Page page, int selected)
        : menus_(menus), page_(std::move(page)), selected_(selected) {}

    bool press(const InputEvent& input) override;
    bool point(const PointerEvent& pointer) override;
    void draw(scene::Frame& frame) override;

    ui::MenuPage page() const { return page_(); }
    int selected() const { return std::min<int>(selected_, page_().items.size() - 1); }

private:
    void navigate(MenuKey key);
    bool hover(glm::vec2 pixel);
    void click(glm::vec2 pixel);
    void select(int index);
    void activate(int direction, bool chosen);

    Menus menus_;
    ui::Page page_;
    int selected_;
    int first_shown_ = 0;
    float wheel_rows_ = 0;
    bool wants_key_ = false;
    ui::MenuLayout layout_;  // Of the last picture drawn.
};

}  // namespace snake3d::shell
