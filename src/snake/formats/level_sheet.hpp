// A level's picture, cut into layers of rows that remember where in the file they stood.
#pragma once

#include <string_view>
#include <vector>

#include "level_text.hpp"
#include "snake3d/snake/rules/board/space.hpp"

namespace snake3d::snake {

/// The format that the rows of a whole file are in.
const Legend& legend_for(Rows rows);

/// Known tiles within the limits. A flat level is one layer, and a rectangle.
class Sheet {
public:
    Sheet(Rows picture, const Legend& legend);

    const Legend& legend() const { return legend_; }
    bool is_nibbles() const { return &legend_ == &nibbles_legend; }
    bool is_world() const { return &legend_ == &world_legend; }
    const std::vector<Rows>& layers() const { return layers_; }
    char32_t tile(Spot at) const { return layers_[at.layer][at.y].tiles[at.x]; }

    /// Throws std::runtime_error with the line and column of a tile, or of the nearest one.
    [[noreturn]] void refuse(Spot at, std::string_view cause) const;

private:
    void split_layers(Rows picture);
    void check_tiles(Rows layer) const;
    void check_rectangle() const;
    void check_indents() const;

    const Legend& legend_;
    std::vector<Rows> layers_;
};

}  // namespace snake3d::snake
