#include "snake3d/shell/menu_screen.hpp"

#include <algorithm>
#include <utility>

namespace snake3d::shell {
namespace {

using base::Motion;
using base::Sound;

/// The item on the line before or after, round the ends. From a row, that is the middle tile.
int above_or_below(const ui::MenuPage& page, int item, int direction) {
    const int lines = page.line_of(static_cast<int>(page.items.size()) - 1) + 1;
    const int line = (page.line_of(item) + direction + lines) % lines;
    const int tile_lines = page.line_of(page.tiles);
    if (line >= tile_lines) return page.tiles + line - tile_lines;
    const int column = item < page.tiles ? item % page.columns : page.columns / 2;
    return std::min(line * page.columns + column, page.tiles - 1);
}

}  // namespace

void Menus::open(ui::Page page, int selected) const {
    screens.push(std::make_shared<MenuScreen>(*this, std::move(page), selected));
}

bool MenuScreen::press(const InputEvent& input) {
    if (input.motion == Motion::release) return false;
    const bool fresh = input.motion == Motion::press;
    if (wants_key_) {
        wants_key_ = !fresh;
        if (fresh && input.key) page_().items[selected()].take_key(*input.key);
        if (fresh) menus_.feedback.play({Sound::menu_choose});
        return true;
    }
    if (fresh && input.key && !input.in_menu) {
        const ui::MenuPage page = page_();
        const auto item = std::ranges::find(page.items, input.key, &ui::MenuItem::shortcut);
        if (item == page.items.end()) return false;
        selected_ = static_cast<int>(item - page.items.begin());
        activate(1, true);
        return true;
    }
    if (!input.in_menu || (!fresh && input.in_menu > MenuKey::left)) return false;
    navigate(*input.in_menu);
    return true;
}

bool MenuScreen::point(const PointerEvent& pointer) {
    using Kind = PointerEvent::Kind;
    if (pointer.kind == Kind::moved) return hover(pointer.at);
    if (pointer.kind == Kind::pressed && !std::exchange(wants_key_, false)) click(pointer.at);
    if (pointer.kind == Kind::wheel && !wants_key_) {
        wheel_rows_ -= pointer.notches;  // A touchpad sends fractions.
        const int rows = static_cast<int>(wheel_rows_);
        wheel_rows_ -= rows;
        const ui::MenuPage page = page_();
        const int stride = page.tiles == std::ssize(page.items) ? page.columns : 1;
        first_shown_ += rows;
        if (rows != 0) select(std::max(selected() + rows * stride, 0));
    }
    return true;
}

void MenuScreen::draw(scene::Frame& frame) {
    ui::MenuPage page = page_();
    if (wants_key_) {
        page.items[selected()].value = tr("Press a key");
        page.items[selected()].note = tr("Esc keeps the key as it is.");
    }
    layout_ = draw_menu(menus_.display.canvas_on(frame), page, selected(), first_shown_);
    first_shown_ = layout_.first_line;
}

void MenuScreen::navigate(MenuKey key) {
    const ui::MenuPage page = page_();
    const int now = selected();
    const int sideways = key == MenuKey::left ? -1 : 1;
    switch (key) {
        case MenuKey::up: select(above_or_below(page, now, -1)); break;
        case MenuKey::down: select(above_or_below(page, now, 1)); break;
        case MenuKey::left:
        case MenuKey::right:
            if (now < page.tiles) {
                select((now + sideways + page.tiles) % page.tiles);
            } else {
                activate(sideways, false);
            }
            break;
        case MenuKey::choose: activate(1, true); break;
        case MenuKey::back:
            menus_.feedback.play({Sound::menu_move});
            menus_.screens.pop();
            break;
        case MenuKey::close: menus_.screens.close_menus(); break;
    }
}

bool MenuScreen::hover(glm::vec2 pixel) {
    for (const ui::MenuLayout::Row& row : layout_.rows) {
        if (wants_key_ || !row.whole.contains(pixel) || row.index == selected_) continue;
        select(row.index);
        return true;
    }
    return false;
}

void MenuScreen::click(glm::vec2 pixel) {
    if (layout_.back.contains(pixel)) {
        navigate(MenuKey::back);
        return;
    }
    if (const scene::Rect& bar = layout_.scroll_bar; bar.contains(pixel)) {
        select(static_cast<int>((pixel.y - bar.corner.y) / bar.size.y * page_().items.size()));
        return;
    }
    hover(pixel);
    const auto row = std::ranges::find_if(
        layout_.rows, [&](const auto& candidate) { return candidate.whole.contains(pixel); });
    if (row == layout_.rows.end()) return;
    const bool on_previous = row->previous.contains(pixel);
    const bool on_next = pixel.x > row->whole.end().x - row->previous.size.x;
    activate(on_previous ? -1 : 1, !on_previous && !on_next);
}

void MenuScreen::select(int index) {
    selected_ = index;
    menus_.feedback.play({Sound::menu_move});
}

void MenuScreen::activate(int direction, bool chosen) {
    const ui::MenuItem item = page_().items[selected()];
    if (!item.adjust && !(chosen && (item.choose || item.take_key))) return;
    menus_.feedback.play({Sound::menu_choose});
    if (chosen && item.choose) {
        item.choose();
    } else if (item.adjust) {
        item.adjust(direction);
    }
    wants_key_ = item.take_key != nullptr;
}

}  // namespace snake3d::shell
