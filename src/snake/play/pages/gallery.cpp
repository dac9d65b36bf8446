#include "snake3d/snake/play/pages/gallery.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/snake/challenges/daily.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/options/options.hpp"
#include "snake3d/snake/view/board/thumbnail.hpp"
#include "snake3d/snake/view/items/icons.hpp"

namespace snake3d::snake {
namespace {

constexpr std::size_t max_images = 96;
constexpr float largest_side = 420;  // In pixels. A larger picture is stretched.

/// The rim of a walled board is drawn as walls, which tells it from one that wraps.
Level level_of(const Setup& setup) {
    if (setup.level) return *setup.level;
    Level level = starting_state(setup).board->level();
    if (preset(setup.mode).shape != Shape::walled) return level;
    const auto [width, height] = level.size = {level.size.width + 2, level.size.height + 2};
    for (Start& start : level.starts) start.head = {start.head.x + 1, start.head.y + 1};
    for (int i = 0; i < width * height; ++i) {
        const Spot spot{i % width, i / width};
        if (spot.x % (width - 1) == 0 || spot.y % (height - 1) == 0) level.walls.push_back(spot);
    }
    return level;
}

}  // namespace

void Gallery::draw(const ui::Canvas& canvas, scene::Rect area, const Setup& setup) {
    if (preset(setup.mode).look == Look::retro) {
        draw_lcd_icon(canvas, area);
        return;
    }
    const scene::Sky& sky = scene::palette_of(setup.land, settings_.theme).land->sky;
    canvas.panel(area, mix(sky.top, sky.middle, 0.55F), 9);
    draw_board(canvas, area, setup);
}

ui::Drawing Gallery::picture_of(const std::string& name) {
    return [this, name](const ui::Canvas& canvas, scene::Rect area) {
        draw(canvas, area, builtin(name));
    };
}

const Setup& Gallery::builtin(const std::string& name) {
    if (!setups_.contains(name)) setups_[name] = setup_for(builtin_level(name).value());
    return setups_[name];
}

const Setup& Gallery::daily(base::Date date) {
    const std::string name = base::to_text(date);
    if (!setups_.contains(name)) setups_[name] = daily_setup(date);
    return setups_[name];
}

void Gallery::draw_board(const ui::Canvas& canvas, scene::Rect area, const Setup& setup) {
    area = {glm::round(area.corner), glm::round(area.size)};
    const glm::ivec2 pixels{
        area.size * std::min(1.0F, largest_side / std::max({area.size.x, area.size.y, 1.0F}))};
    if (pixels.x < 1 || pixels.y < 1) return;
    const base::Theme theme = settings_.theme;
    const std::string key =
        fmt::format("{} {} {}x{} {} {} {} {}x{}", name(setup.mode), title_of(setup),
                    setup.size.width, setup.size.height, setup.snake_count(), setup.land,
                    static_cast<int>(theme), pixels.x, pixels.y);
    // A level is compared whole, since its file may have been painted anew.
    const auto [first, last] = thumbnails_.equal_range(key);
    auto found = std::find_if(first, last,
                              [&](const auto& kept) { return kept.second.level == setup.level; });
    if (found == last) {
        if (thumbnails_.size() == max_images) thumbnails_.clear();
        const Level level = level_of(setup);
        // In high contrast a world is dark but for its edges, which are too fine for a picture.
        const bool keeps_colours = theme == base::Theme::contrast && level.solid;
        const scene::Palette& palette =
            scene::palette_of(setup.land, keeps_colours ? base::Theme::meadow : theme);
        const auto image =
            std::make_shared<scene::Image>(thumbnail(level, palette, pixels, setup.snake_count()));
        found = thumbnails_.insert({key, {.image = image}});
    }
    found->second.level = setup.level;  // A solid is quick to compare with a copy of itself.
    canvas.add(scene::Picture{found->second.image, area});
}

void draw_tag(const ui::Canvas& canvas, scene::Rect area, const std::string& text, bool has_star) {
    const float unit = canvas.unit();
    const glm::vec2 size{canvas.width_of(text, 13) + (has_star ? 26 : 10) * unit, 19 * unit};
    const scene::Rect tag{area.end() - size - 3 * unit, size};
    canvas.panel(tag, canvas.palette().panel, 8);
    if (has_star) draw_star(canvas, {tag.corner + 2.5F * unit, glm::vec2{14 * unit}}, true);
    canvas.text(text, {tag.end().x - 5 * unit, tag.centre().y},
                {13, canvas.palette().ink, ui::Align::right});
}

}  // namespace snake3d::snake
