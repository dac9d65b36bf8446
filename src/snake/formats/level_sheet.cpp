#include "level_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

#include "snake3d/base/text.hpp"
#include "snake3d/snake/rules/level.hpp"

namespace snake3d::snake {
namespace {

using Row = Sheet::Row;

constexpr base::Size nibbles_size{92, 66};
constexpr std::u32string_view blanks = U" \t\u00A0\uFEFF";  // With the byte-order mark.

[[noreturn]] void refuse_at(int line, int column, std::string_view cause) {
    throw std::runtime_error(fmt::format("line {}, column {}: {}", line, column, cause));
}

/// Stops as soon as there are too many rows, even allowing for a title.
std::vector<Row> split_rows(std::u32string_view text) {
    if (text.starts_with(U'\uFEFF')) text.remove_prefix(1);  // It takes no column.
    std::vector<Row> rows;
    for (int line = 1; !text.empty() && std::ssize(rows) <= max_side + 1; ++line) {
        const std::u32string_view whole = text.substr(0, text.find_first_of(U"\r\n"));
        text.remove_prefix(whole.size());
        if (!text.empty()) text.remove_prefix(text.starts_with(U"\r\n") ? 2 : 1);

        if (const auto nul = whole.find(U'\0'); nul != std::u32string_view::npos) {
            refuse_at(line, static_cast<int>(nul) + 1, "this is not plain text; save it as UTF-8");
        }
        const auto first = whole.find_first_not_of(blanks);
        if (first == std::u32string_view::npos) continue;
        const auto tiles = whole.substr(first, whole.find_last_not_of(blanks) + 1 - first);
        rows.push_back({std::u32string(tiles), line, static_cast<int>(first) + 1});
    }
    if (rows.empty()) refuse_at(1, 1, "the file is empty");
    return rows;
}

/// A wide picture in which the tiles that only Nibbles has outnumber those that only we have.
/// The first line has no say, as it may be a title.
bool are_nibbles_rows(const std::vector<Row>& rows) {
    int theirs = 0;
    int ours = 0;
    for (std::size_t y = 1; y < rows.size(); ++y) {
        for (const char32_t tile : rows[y].tiles) {
            if (nibbles_legend.knows(tile) == own_legend.knows(tile)) continue;
            ++(own_legend.knows(tile) ? ours : theirs);
        }
    }
    const bool wide = std::ssize(rows[rows.size() / 2].tiles) > nibbles_size.width / 2;
    return wide && theirs > ours;
}

bool is_mostly_tiles(std::u32string line) {
    std::erase(line, U' ');  // Titles have spaces too.
    const auto is_tile = [](char32_t tile) { return own_legend.knows(tile); };
    return 2 * std::ranges::count_if(line, is_tile) > std::ssize(line);
}

}  // namespace

bool Legend::knows(char32_t tile) const {
    const auto has_it = [&](std::u32string_view list) {
        return list.find(tile) != std::u32string_view::npos;
    };
    return std::ranges::any_of(std::array{floors, walls, starts, entrances, exits}, has_it);
}

std::string quoted(char32_t tile) {
    if (tile > U' ' && tile <= U'~') return fmt::format("'{}'", static_cast<char>(tile));
    if (tile == U'\t') return "a tab";
    return fmt::format("the character U+{:04X}", static_cast<std::uint32_t>(tile));
}

Sheet::Sheet(std::string_view text)
    : rows_(split_rows(base::decode(text))), is_nibbles_(are_nibbles_rows(rows_)) {
    take_title();
    check_tiles();
    check_shape();
}

base::Size Sheet::size() const {
    return {static_cast<int>(rows_.front().tiles.size()), static_cast<int>(rows_.size())};
}

void Sheet::refuse(base::Point at, std::string_view cause) const {
    const Row& row = rows_[std::clamp(at.y, 0, size().height - 1)];
    refuse_at(row.line, row.column + std::max(at.x, 0), cause);
}

void Sheet::take_title() {
    // Most letters are Nibbles tiles, so there only the shape can tell a title from a row.
    const bool is_title =
        is_nibbles_ ? size().height > nibbles_size.height && size().width != nibbles_size.width
                    : !is_mostly_tiles(rows_.front().tiles);
    if (!is_title) return;
    if (size().height == 1) refuse({}, "there is a title, but no rows of tiles below it");
    if (size().width > max_title_length) {
        refuse(
            {max_title_length, 0},
            fmt::format("the title is longer than the limit of {} characters", max_title_length));
    }
    std::ranges::replace(rows_.front().tiles, U'\t', U' ');
    title_ = base::printable(base::encode(rows_.front().tiles));
    rows_.erase(rows_.begin());
}

void Sheet::check_tiles() const {
    for (int y = 0; y < size().height; ++y) {
        for (int x = 0; x < std::ssize(rows_[y].tiles); ++x) {
            if (x == max_side || y == max_side) {
                refuse({x, y}, fmt::format("the level is larger than the limit of {0}x{0} cells",
                                           max_side));
            }
            if (legend().knows(tile({x, y}))) continue;
            const bool could_be_title = y == 0 && title_.empty() && !is_nibbles_;
            refuse({x, y},
                   fmt::format("{} is not a tile; {}{}", quoted(tile({x, y})), legend().advice,
                               could_be_title ? " (a title must be mostly letters)" : ""));
        }
    }
}

void Sheet::check_shape() const {
    const auto [width, height] = size();
    for (int y = 1; y < height; ++y) {
        const int length = static_cast<int>(rows_[y].tiles.size());
        if (length != width) {
            refuse({std::min(length, width), y},
                   fmt::format("this row is {} cells wide, but the one on line {} is {}", length,
                               rows_.front().line, width));
        }
        if (const int line = rows_[y - 1].line + 1; rows_[y].line != line) {
            refuse_at(line, 1, "a blank line splits the level; write a row of floor with dots");
        }
    }
    if (is_nibbles_ && size() != nibbles_size) {
        refuse({0, height - 1},
               fmt::format("a GNOME Nibbles level is {}x{}, but this is {}x{}", nibbles_size.width,
                           nibbles_size.height, width, height));
    }
}

}  // namespace snake3d::snake
