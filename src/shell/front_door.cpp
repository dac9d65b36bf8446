#include "snake3d/shell/front_door.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/shell/pages.hpp"
#include "snake3d/ui/front_door.hpp"

namespace snake3d::shell {

FrontDoor::FrontDoor(Shell& shell) : shell_(shell), cards_(cards_of(shell)) {}

bool FrontDoor::press(const InputEvent& input) {
    if (!input.key || input.motion != base::Motion::press || !input.meanings.empty()) return false;

    const auto card = std::ranges::find(cards_, input.key, &ui::MenuItem::shortcut);
    if (card == cards_.end()) return false;
    open(static_cast<int>(card - cards_.begin()));
    return true;
}

bool FrontDoor::point(const PointerEvent& pointer) {
    const auto place = std::ranges::find_if(
        places_, [&](const scene::Rect& rect) { return rect.contains(pointer.at); });
    const int card = place == places_.end() ? -1 : static_cast<int>(place - places_.begin());
    if (pointer.kind == PointerEvent::Kind::moved) return std::exchange(pointed_at_, card) != card;
    if (pointer.kind != PointerEvent::Kind::pressed || card < 0) return false;
    open(card);
    return true;
}

void FrontDoor::draw(const ui::Canvas& canvas, float gone) {
    places_ = draw_front_door(canvas, cards_, pointed_at_, gone);
}

void FrontDoor::open(int card) {
    shell_.play({base::Sound::menu_choose});
    cards_[card].choose();
}

}  // namespace snake3d::shell
