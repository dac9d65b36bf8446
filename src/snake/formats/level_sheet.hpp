// A level file cut into a title and rows that remember where in the file they stood.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "snake3d/base/input.hpp"

namespace snake3d::snake {

/// One file format. Each list has one character for each thing, in the order of its values.
struct Legend {
    std::u32string_view floors;
    std::u32string_view walls;
    std::u32string_view starts;     ///< Up, right, down, left; then again for other spellings.
    std::u32string_view entrances;  ///< By label.
    std::u32string_view exits;      ///< Of one-way portals, by label.
    std::string_view advice;        ///< For someone who typed anything else.

    bool knows(char32_t tile) const;
};

inline constexpr Legend own_legend{
    .floors = U". ",
    .walls = U"#",
    .starts = U"^>v<^>V<",
    .entrances = U"123456789",
    .advice = "use # for a wall, . for floor, ^ > v < for a start and 1 to 9 for portals",
};

/// Both encodings at once: they give no character two meanings.
inline constexpr Legend nibbles_legend{
    .floors = U".+a",
    .walls = U"┃━┗┛┏┓┻┣┫┳╋bcdefghijkl",
    .starts = U"▲▶▼◀mpon",
    .entrances = U"QRSTUVWXYZ",
    .exits = U"qrstuvwxyz",
    .advice = "this looks like a GNOME Nibbles level, which has no such character",
};

/// A rectangle of known tiles, within the limits on a level.
class Sheet {
public:
    /// A line that is not blank, without the blanks around it.
    struct Row {
        std::u32string tiles;
        int line = 1;
        int column = 1;
    };

    explicit Sheet(std::string_view text);

    bool is_nibbles() const { return is_nibbles_; }
    const Legend& legend() const { return is_nibbles_ ? nibbles_legend : own_legend; }
    const std::string& title() const { return title_; }
    base::Size size() const;
    char32_t tile(base::Point at) const { return rows_[at.y].tiles[at.x]; }

    /// Throws std::runtime_error with the line and column of a cell, or of the nearest one.
    [[noreturn]] void refuse(base::Point at, std::string_view cause) const;

private:
    void take_title();
    void check_tiles() const;
    void check_shape() const;

    std::vector<Row> rows_;
    bool is_nibbles_;
    std::string title_;
};

/// A character as a message shows it: quoted if it is plain to see, else by its number.
std::string quoted(char32_t tile);

}  // namespace snake3d::snake
