// What the readers of flat levels and of worlds share: rows, tiles and the wording of mistakes.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "snake3d/base/translation.hpp"

namespace snake3d::snake {

inline constexpr auto nowhere = std::u32string_view::npos;

/// A line that is not blank, without the blanks around it.
struct Row {
    std::u32string_view tiles;
    int line = 1;
    int column = 1;
    bool padded = false;  ///< It had blanks around it.

    int width() const { return static_cast<int>(tiles.size()); }
};

using Rows = std::span<const Row>;

/// The rows point into `text`. It stops once there are more than any level can have.
std::vector<Row> split_rows(std::u32string_view text);

std::u32string_view trimmed(std::u32string_view text);

/// Throws std::runtime_error with the line and column of the row's tile `x`.
[[noreturn]] void refuse(const Row& row, int x, std::string_view cause);

/// Refuses the blank line between two rows, if there is one.
void require_adjacent(const Row& above, const Row& below);

/// Refuses a line that shows blocks and more, as of a world that was drawn with no layers.
void require_layers(const Row& row);

/// A character as a message shows it: quoted if it is plain to see, else by its number.
std::string quoted(char32_t tile);

/// One file format. Each list has one character for each thing, in the order of its values.
struct Legend {
    std::u32string_view floors;
    std::u32string_view walls;
    std::u32string_view starts;     ///< Up, right, down, left; then again for other spellings.
    std::u32string_view entrances;  ///< By label.
    std::u32string_view exits;      ///< Of one-way portals, by label.
    std::u32string_view items;      ///< The burrow and the gem.
    std::u32string_view blocks;     ///< By material; then again in lower case.
    Message advice;                 ///< For someone who typed anything else.

    bool knows(char32_t tile) const;

    /// Refuses the row's tile `x` unless it is known.
    void require_tile(const Row& row, int x) const;
};

inline constexpr Legend flat_legend{
    .floors = U". ",
    .walls = U"#",
    .starts = U"^>v<^>V<",
    .entrances = U"123456789",
    .items = U"@*",
    .advice =
        N_("use # for a wall, . for floor, ^ > v < for a start, 1 to 9 for portals, @ for the "
           "burrow and * for the gem"),
};

inline constexpr Legend world_legend{
    .floors = flat_legend.floors,
    .walls = flat_legend.walls,
    .starts = flat_legend.starts,
    .entrances = flat_legend.entrances,
    .items = flat_legend.items,
    .blocks = U"OSWBIYLMRDoswbiylmrd",
    .advice =
        N_("use O S W B I Y L M R D for blocks, . for air, # for a wall, ^ > v < for a start, "
           "1 to 9 for portals, @ for the burrow and * for the gem"),
};

/// Both encodings at once: they give no character two meanings.
inline constexpr Legend nibbles_legend{
    .floors = U".+a",
    .walls = U"┃━┗┛┏┓┻┣┫┳╋bcdefghijkl",
    .starts = U"▲▶▼◀mpon",
    .entrances = U"QRSTUVWXYZ",
    .exits = U"qrstuvwxyz",
    .advice = N_("this looks like a GNOME Nibbles level, which has no such character"),
};

}  // namespace snake3d::snake
