// What is written over a game: scores, key hints, the end card and notices.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "snake3d/base/action.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::ui {

/// A player's colours, with a likeness of their pattern.
struct Swatch {
    int player = 0;
    scene::Paint paint;
};

struct Badge {
    std::string label;
    std::string value;
    std::optional<float> gauge;  ///< A bar, from 0 to 1, in place of the value.
    std::optional<Swatch> swatch;
    bool shining = false;
};

struct KeyCap {
    std::string text;
    glm::vec2 arrow{0};  ///< Drawn in place of the text, unless it is zero.

    bool operator==(const KeyCap&) const = default;
};

struct Hint {
    std::vector<KeyCap> keys;
    std::string text;
    std::optional<base::Action> action;  ///< What a click on it does.
    std::optional<float> gauge;          ///< A bar after the text, from 0 to 1.
};

/// One player's line on the card.
struct ResultRow {
    Swatch swatch;
    std::string name;
    std::string fate;
    int score = 0;
    int wins = 0;
    int wins_needed = 0;
};

struct Card {
    std::string title;
    std::vector<std::string> lines;
    Drawing picture;  ///< Under the title.
    std::vector<ResultRow> standings;
    std::vector<Hint> hints;
    bool celebrates = false;
    float height = 0.5F;  ///< Of its middle, from 0 at the window's top to 1 at its bottom.
};

struct Hud {
    std::vector<Badge> left;
    std::vector<Badge> right;
    std::string banner;
    std::optional<int> countdown;
    std::string advice;  ///< Above the hints.
    std::vector<Hint> hints;
    std::optional<Card> card;
    std::optional<float> timeline;  ///< How much of a replay has been played, from 0 to 1.
};

/// Where a click means something.
struct HudLayout {
    std::vector<std::pair<scene::Rect, base::Action>> buttons;
    scene::Rect timeline;
};

void draw_swatch(const Canvas& canvas, scene::Rect rect, const Swatch& swatch);

HudLayout draw_hud(const Canvas& canvas, const Hud& hud);

/// Sentences for the player, stacked near the top of the window.
void draw_notices(const Canvas& canvas, const std::vector<std::string>& notices);

}  // namespace snake3d::ui
