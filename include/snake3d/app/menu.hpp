// The one menu mechanism. A page is a function that lists its items as they now are.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "snake3d/app/controls.hpp"
#include "snake3d/base/cue.hpp"
#include "snake3d/ui/menu_view.hpp"

namespace snake3d::app {

struct MenuItem {
    std::string label;
    std::string value;
    std::string note;  ///< Shown while it is selected.
    bool warns = false;
    ui::Preview preview;

    // At most one of these is set.
    std::function<void()> choose;
    std::function<void(int direction)> adjust;
    std::function<void(base::Key)> take_key;
};

struct MenuPage {
    std::string title;
    std::vector<MenuItem> items;
};

using Page = std::function<MenuPage()>;

class Menu {
public:
    void push(Page page, int selected = 0);
    void pop();
    void close();
    bool is_open() const { return !stack_.empty(); }

    void press(MenuKey key);

    /// An item is waiting to be given a key.
    bool wants_key() const { return wants_key_; }
    void give_key(base::Key key);

    /// In pixels, against the last picture drawn. Pointing returns whether the selection moved.
    bool point_at(glm::vec2 pixel);
    void click(glm::vec2 pixel);
    void scroll(int rows);

    ui::MenuPicture picture() const;
    void draw(const ui::Canvas& canvas);

    base::Cues take_cues() { return std::exchange(cues_, {}); }

private:
    struct Place {
        Page page;
        int selected = 0;
        int first_shown = 0;
    };

    void select(int index);
    void activate(int direction, bool chosen);

    std::vector<Place> stack_;
    ui::MenuLayout layout_;
    bool wants_key_ = false;
    base::Cues cues_;
};

}  // namespace snake3d::app
