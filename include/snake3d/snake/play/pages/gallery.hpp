// Pictures of boards for the menus. Each is made when it is first drawn, and then kept.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "snake3d/base/time.hpp"
#include "snake3d/shell/settings.hpp"
#include "snake3d/snake/rules/setup.hpp"
#include "snake3d/ui/menu.hpp"

namespace snake3d::snake {

class Gallery {
public:
    explicit Gallery(const shell::Settings& settings) : settings_(settings) {}

    /// The board that `setup` is played on, in front of its land's sky.
    void draw(const ui::Canvas& canvas, scene::Rect area, const Setup& setup);

    /// A built-in level, likewise.
    ui::Drawing picture_of(const std::string& name);

    /// A board with no sky behind it.
    void draw_board(const ui::Canvas& canvas, scene::Rect area, const Setup& setup);

    const Setup& builtin(const std::string& name);
    const Setup& daily(base::Date date);

private:
    struct Thumbnail {
        std::optional<Level> level;
        std::shared_ptr<const scene::Image> image;
    };

    const shell::Settings& settings_;
    std::map<std::string, Setup> setups_;
    std::multimap<std::string, Thumbnail> thumbnails_;
};

/// A word in the bottom right corner of a picture.
void draw_tag(const ui::Canvas& canvas, scene::Rect area, const std::string& text, bool has_star);

}  // namespace snake3d::snake
