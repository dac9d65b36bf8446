#include "level_sheet.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/snake/rules/board/level.hpp"

namespace snake3d::snake {
namespace {

constexpr base::Size nibbles_size{92, 66};

/// There is room for a wall or an item on each side of the widest solid.
constexpr int max_picture_side = max_world_side + 2;

std::string too_wide() {
    return tr("the world is past the limit of {limit} blocks a side", {{"limit", max_world_side}});
}

/// Editors turn two hyphens into a dash.
bool is_separator(const Row& row) {
    return row.tiles != U"-" && row.tiles.find_first_not_of(U"-–—") == nowhere;
}

/// A wide picture in which the tiles that only Nibbles has outnumber those that only we have.
bool are_nibbles_rows(Rows rows) {
    if (rows.empty() || rows[rows.size() / 2].width() <= nibbles_size.width / 2) return false;
    int lead = 0;
    for (const Row& row : rows.first(std::min<std::size_t>(rows.size(), max_side))) {
        for (const char32_t tile : row.tiles.substr(0, max_side)) {
            if (nibbles_legend.knows(tile) != flat_legend.knows(tile)) {
                lead += flat_legend.knows(tile) ? -1 : 1;
            }
        }
    }
    return lead > 0;
}

}  // namespace

const Legend& legend_for(Rows rows) {
    // The first line has no say, as it may be a title, and nor have headers.
    Rows below = rows.subspan(1);
    while (!below.empty() && below.front().tiles.find(U':') != nowhere) below = below.subspan(1);

    const auto has_block = [](const Row& row) {
        return row.tiles.find_first_of(world_legend.blocks) != nowhere;
    };
    const auto is_ground = [](const Row& row) {
        return row.tiles.find_first_not_of(U"Oo") == nowhere;
    };
    const bool has_layers = std::ranges::any_of(below, is_separator);
    if (has_layers && (std::ranges::any_of(below, has_block) || is_separator(below.front()))) {
        return world_legend;
    }
    if (!below.empty() && std::ranges::all_of(below, is_ground)) return world_legend;
    return are_nibbles_rows(below) ? nibbles_legend : flat_legend;
}

Sheet::Sheet(Rows picture, const Legend& legend) : legend_(legend) {
    if (is_world()) {
        split_layers(picture);
        for (const Rows layer : layers_) check_tiles(layer);
        check_indents();
    } else {
        layers_ = {picture};
        check_tiles(picture);
        check_rectangle();
    }
}

void Sheet::refuse(Spot at, std::string_view cause) const {
    const Rows layer = layers_[at.layer];
    snake::refuse(layer[std::clamp<int>(at.y, 0, static_cast<int>(layer.size()) - 1)], at.x, cause);
}

void Sheet::split_layers(Rows picture) {
    const Row& first = picture.front();
    // A line of dashes above the first layer only underlines the title.
    auto begin = std::ranges::find_if_not(picture, is_separator);
    if (begin == picture.end()) snake::refuse(first, 0, tr("the world has no blocks"));
    while (begin != picture.end()) {
        if (std::ssize(layers_) == max_picture_side) {
            snake::refuse(*begin, 0, too_wide());
        }
        const auto end = std::find_if(begin, picture.end(), is_separator);
        layers_.emplace_back(begin, end);
        begin = end == picture.end() ? end : end + 1;
    }
}

void Sheet::check_tiles(Rows layer) const {
    const int limit = is_world() ? max_picture_side : max_side;
    for (int y = 0; y < std::ssize(layer); ++y) {
        for (int x = 0; x < layer[y].width(); ++x) {
            if (x == limit || y == limit) {
                snake::refuse(
                    layer[y], x,
                    is_world() ? too_wide()
                               : tr("the level is larger than the limit of {limit}x{limit} cells",
                                    {{"limit", max_side}}));
            }
            legend_.require_tile(layer[y], x);
        }
        if (y > 0) require_adjacent(layer[y - 1], layer[y]);
    }
}

void Sheet::check_rectangle() const {
    const Rows rows = layers_.front();
    const Row& first = rows.front();
    for (const Row& row : rows) {
        if (row.width() == first.width()) continue;
        const Row& shorter = row.width() < first.width() ? row : first;
        const std::string cause =
            tr_n("this row is {count} cell wide, but the one on line {line} is {width}",
                 "this row is {count} cells wide, but the one on line {line} is {width}",
                 row.width(), {{"line", first.line}, {"width", first.width()}});
        snake::refuse(row, shorter.width(),
                      shorter.padded ? tr("{cause}; spaces at the ends of a row are dropped, so "
                                          "write dots for floor there",
                                          {{"cause", cause}})
                                     : cause);
    }
    const base::Size size{first.width(), static_cast<int>(rows.size())};
    if (is_nibbles() && size != nibbles_size) {
        snake::refuse(rows.back(), 0,
                      tr("a GNOME Nibbles level is 92x66, but this is {width}x{height}",
                         {{"width", size.width}, {"height", size.height}}));
    }
}

/// A world's rows may stop short, so spaces meant as air would shift a row unnoticed.
void Sheet::check_indents() const {
    std::pair widest{0, 0};
    for (const Rows layer : layers_) {
        for (const Row& row : layer) widest = std::max(widest, {row.width(), row.column});
    }
    for (const Rows layer : layers_) {
        for (const Row& row : layer) {
            if (row.width() == widest.first || row.column <= widest.second) continue;
            snake::refuse(row, 0,
                          tr("spaces at the start of a row are dropped, so write dots there"));
        }
    }
}

}  // namespace snake3d::snake
