#include "snake3d/shell/title_menu.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/ui/title_menu.hpp"

namespace snake3d::shell {

bool TitleMenu::press(const InputEvent& input) {
    if (!input.key || input.motion != base::Motion::press || !input.meanings.empty()) return false;

    const auto card = std::ranges::find(cards_, input.key, &ui::MenuItem::shortcut);
    if (card == cards_.end()) return false;
    open(static_cast<int>(card - cards_.begin()));
    return true;
}

bool TitleMenu::point(const PointerEvent& pointer) {
    const auto place = std::ranges::find_if(
        places_, [&](const scene::Rect& rect) { return rect.contains(pointer.at); });
    const int card = place == places_.end() ? -1 : static_cast<int>(place - places_.begin());
    if (pointer.kind == PointerEvent::Kind::moved) return std::exchange(pointed_at_, card) != card;
    if (pointer.kind != PointerEvent::Kind::pressed || card < 0) return false;
    open(card);
    return true;
}

void TitleMenu::draw(const ui::Canvas& canvas, float gone) {
    places_ = draw_title_menu(canvas, cards_, pointed_at_, gone);
}

void TitleMenu::open(int card) {
    feedback_.play({base::Sound::menu_choose});
    cards_[card].choose();
}

}  // namespace snake3d::shell
