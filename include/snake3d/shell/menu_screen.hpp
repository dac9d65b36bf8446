// One page of a menu, worked by keys, a gamepad or the mouse.
#pragma once

#include "snake3d/shell/shell.hpp"
#include "snake3d/ui/menu_view.hpp"

namespace snake3d::shell {

class MenuScreen : public Screen {
public:
    MenuScreen(Shell& shell, ui::Page page, int selected)
        : shell_(shell), page_(std::move(page)), selected_(selected) {}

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

    Shell& shell_;
    ui::Page page_;
    int selected_;
    int first_shown_ = 0;
    float wheel_rows_ = 0;
    bool wants_key_ = false;
    ui::MenuLayout layout_;  // Of the last picture drawn.
};

inline void open_page(Shell& shell, ui::Page page, int selected = 0) {
    shell.push(std::make_shared<MenuScreen>(shell, std::move(page), selected));
}

}  // namespace snake3d::shell
