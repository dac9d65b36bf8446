// Text and shapes over the scene, sized to suit the window and the player's eyes.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "snake3d/scene/frame/frame.hpp"
#include "snake3d/scene/frame/palette.hpp"

namespace snake3d::ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 18;  ///< In units.
    scene::Colour colour;
    Align align = Align::left;
    float max_width = std::numeric_limits<float>::max();  ///< Longer text shrinks, then is cut.
};

/// Places are in pixels. Sizes of text are in units, of which an 800x600 window has one a pixel.
class Canvas {
public:
    Canvas(scene::Frame& frame, const scene::Palette& palette, float text_scale);

    /// The same canvas, with everything larger or smaller.
    Canvas with_unit(float pixels) const;

    float unit() const { return unit_; }
    glm::vec2 size() const { return frame_.size; }
    const scene::Palette& palette() const { return palette_; }

    /// Any kind of `scene::Mark`.
    void add(auto mark) const { frame_.overlay.emplace_back(std::move(mark)); }

    /// `radius` is in units.
    void panel(scene::Rect rect, scene::Colour colour, float radius) const;

    /// A bar that is filled from 0 to 1, and starts at `left`.
    void gauge(glm::vec2 left, float filled, scene::Colour colour) const;
    float gauge_width() const { return 44 * unit_; }

    /// One line, with `at` half way up it.
    void text(std::string_view text, glm::vec2 at, const TextStyle& style) const;
    /// Large, centred on `at`, and readable on any picture.
    void outlined_text(std::string_view words, glm::vec2 at, float size) const;
    float width_of(std::string_view text, float size) const;

    /// Breaks text into lines, between words where it can.
    std::vector<std::string> wrap(std::string_view text, float size, float max_width) const;

private:
    int pixels(float size) const;

    scene::Frame& frame_;
    const scene::Palette& palette_;
    float unit_;
};

/// Draws something to fill an area.
using Drawing = std::function<void(const Canvas&, scene::Rect area)>;

}  // namespace snake3d::ui
