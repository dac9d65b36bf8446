// The cards that stand round the first board until its round starts.
#pragma once

#include <vector>

#include "snake3d/shell/feedback.hpp"
#include "snake3d/shell/screen.hpp"
#include "snake3d/ui/menu.hpp"

namespace snake3d::shell {

class TitleMenu {
public:
    TitleMenu(std::vector<ui::MenuItem> cards, Feedback& feedback)
        : feedback_(feedback), cards_(std::move(cards)) {}

    /// A digit opens the card that bears it. Both return whether they took the input.
    bool press(const InputEvent& input);
    bool point(const PointerEvent& pointer);

    /// `gone` is from 0 to 1.
    void draw(const ui::Canvas& canvas, float gone);

private:
    void open(int card);

    Feedback& feedback_;
    std::vector<ui::MenuItem> cards_;
    std::vector<scene::Rect> places_;
    int pointed_at_ = -1;
};

}  // namespace snake3d::shell
