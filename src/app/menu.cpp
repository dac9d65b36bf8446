#include "snake3d/app/menu.hpp"

#include <algorithm>

namespace snake3d::app {

using base::Sound;

void Menu::push(Page page, int selected) {
    stack_.push_back({std::move(page), selected});
    layout_ = {};
}

void Menu::pop() {
    stack_.pop_back();
    layout_ = {};
}

void Menu::close() {
    stack_.clear();
    wants_key_ = false;
}

void Menu::press(MenuKey key) {
    if (std::exchange(wants_key_, false)) return;
    const int count = static_cast<int>(stack_.back().page().items.size());
    switch (key) {
        case MenuKey::up: select((stack_.back().selected + count - 1) % count); break;
        case MenuKey::down: select((stack_.back().selected + 1) % count); break;
        case MenuKey::left: activate(-1, false); break;
        case MenuKey::right: activate(1, false); break;
        case MenuKey::choose: activate(1, true); break;
        case MenuKey::back:
            cues_.push_back({Sound::menu_move});
            pop();
            break;
        case MenuKey::close: close(); break;
    }
}

void Menu::give_key(base::Key key) {
    wants_key_ = false;
    cues_.push_back({Sound::menu_choose});
    stack_.back().page().items.at(stack_.back().selected).take_key(key);
}

bool Menu::point_at(glm::vec2 pixel) {
    for (const ui::MenuLayout::Row& row : layout_.rows) {
        if (wants_key_ || !row.whole.contains(pixel) || row.index == stack_.back().selected)
            continue;
        select(row.index);
        return true;
    }
    return false;
}

void Menu::click(glm::vec2 pixel) {
    if (wants_key_ || layout_.back.contains(pixel)) {
        press(MenuKey::back);
        return;
    }
    if (const scene::Rect& bar = layout_.scroll_bar; bar.contains(pixel)) {
        const float share = (pixel.y - bar.corner.y) / bar.size.y;
        select(static_cast<int>(share * stack_.back().page().items.size()));
        return;
    }
    point_at(pixel);
    const auto row = std::ranges::find_if(
        layout_.rows, [&](const auto& candidate) { return candidate.whole.contains(pixel); });
    if (row != layout_.rows.end()) activate(row->previous.contains(pixel) ? -1 : 1, true);
}

void Menu::scroll(int rows) {
    if (wants_key_ || rows == 0) return;
    const int last = static_cast<int>(stack_.back().page().items.size()) - 1;
    stack_.back().first_shown += rows;
    select(std::clamp(stack_.back().selected + rows, 0, last));
}

ui::MenuPicture Menu::picture() const {
    const Place& place = stack_.back();
    const MenuPage page = place.page();
    const int selected = std::min(place.selected, static_cast<int>(page.items.size()) - 1);
    ui::MenuPicture picture{.title = page.title,
                            .selected = selected,
                            .first_shown = place.first_shown,
                            .note = page.items[selected].note,
                            .preview = page.items[selected].preview};
    for (const MenuItem& item : page.items) {
        picture.rows.push_back({item.label, item.value, item.adjust != nullptr, item.warns});
        picture.has_notes = picture.has_notes || !item.note.empty();
    }
    if (wants_key_) {
        picture.rows[selected].value = "Press a key";
        picture.note = "Esc keeps the key as it is.";
    }
    return picture;
}

void Menu::draw(const ui::Canvas& canvas) {
    layout_ = draw_menu(canvas, picture());
    stack_.back().first_shown = layout_.rows.front().index;
}

void Menu::select(int index) {
    stack_.back().selected = index;
    cues_.push_back({Sound::menu_move});
}

void Menu::activate(int direction, bool chosen) {
    // Copies, since an item may close the page that made it.
    const Place place = stack_.back();
    const MenuPage page = place.page();
    const MenuItem& item = page.items[std::min<int>(place.selected, page.items.size() - 1)];
    if (!item.adjust && !(chosen && (item.choose || item.take_key))) return;
    cues_.push_back({Sound::menu_choose});
    if (item.adjust) item.adjust(direction);
    if (item.choose) item.choose();
    wants_key_ = item.take_key != nullptr;
}

}  // namespace snake3d::app
