// The parts from which draw_hud builds its picture.
#pragma once

#include <span>
#include <vector>

#include "snake3d/ui/hud.hpp"

namespace snake3d::ui {

/// Keycaps, each with what its key does, flowed into as many centred rows as they need.
class HintRows {
public:
    HintRows(const Canvas& canvas, std::span<const Hint> hints, float max_width);

    glm::vec2 size() const;

    /// Notes in `layout` those that can be clicked.
    void draw(glm::vec2 top_centre, HudLayout& layout) const;

private:
    struct Row {
        std::span<const Hint> hints;
        float width = 0;
    };

    float width_of(const Hint& hint) const;
    float cap_width(const KeyCap& key) const;
    void draw_cap(const KeyCap& key, glm::vec2 left) const;

    const Canvas& canvas_;
    std::vector<Row> rows_;
};

/// No lower than `bottom`, and no higher than `top` if there is room. Notes in `layout` the hints
/// that can be clicked.
void draw_card(const Canvas& canvas, const Card& card, float top, float bottom, HudLayout& layout);

}  // namespace snake3d::ui
