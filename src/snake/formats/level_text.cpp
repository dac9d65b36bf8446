#include "level_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

#include "snake3d/snake/rules/board/solid.hpp"

namespace snake3d::snake {
namespace {

constexpr std::u32string_view blanks = U" \t\u00A0\uFEFF";  // With the byte-order mark.
constexpr int max_rows = (max_world_side + 4) * (max_world_side + 4);

}  // namespace

std::u32string_view trimmed(std::u32string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<Row> split_rows(std::u32string_view text) {
    if (text.starts_with(U'\uFEFF')) text.remove_prefix(1);  // It takes no column.
    const auto ends_line = [](char32_t c) { return c == U'\r' || c == U'\n'; };
    std::vector<Row> rows;
    for (int line = 1; !text.empty() && std::ssize(rows) <= max_rows; ++line) {
        const std::u32string_view whole(text.begin(), std::ranges::find_if(text, ends_line));
        text.remove_prefix(whole.size());
        if (!text.empty()) text.remove_prefix(text.starts_with(U"\r\n") ? 2 : 1);

        if (const auto nul = whole.find(U'\0'); nul != nowhere) {
            refuse({whole, line}, static_cast<int>(nul),
                   tr("this is not plain text; save it as UTF-8 or, if it is a model, in "
                      "MagicaVoxel's .vox format"));
        }
        const std::u32string_view tiles = trimmed(whole);
        if (tiles.empty()) continue;
        rows.push_back({tiles, line, static_cast<int>(tiles.data() - whole.data()) + 1,
                        tiles.size() < whole.size()});
    }
    if (rows.empty()) refuse({}, 0, tr("the file is empty"));
    return rows;
}

void refuse(const Row& row, int x, std::string_view cause) {
    throw std::runtime_error(
        tr("line {line}, column {column}: {cause}",
           {{"line", row.line}, {"column", row.column + std::max(x, 0)}, {"cause", cause}}));
}

void require_adjacent(const Row& above, const Row& below) {
    if (below.line == above.line + 1) return;
    refuse({.line = above.line + 1}, 0,
           tr("a blank line splits the level; write an empty row with dots"));
}

void require_layers(const Row& row) {
    const auto block = row.tiles.find_first_of(world_legend.blocks.substr(0, material_count));
    const auto is_drawn = [](char32_t c) {
        return world_legend.knows(c) && c != U' ' && (c < U'a' || c == U'v');
    };
    if (block == nowhere || !std::ranges::all_of(row.tiles, is_drawn)) return;
    refuse(row, static_cast<int>(block),
           tr("{character} is a block, but this level has no layers; draw the blocks, then a line "
              "of --, then the start in the layer above them",
              {{"character", quoted(row.tiles[block])}}));
}

std::string quoted(char32_t tile) {
    if (tile > U' ' && tile <= U'~') return fmt::format("'{}'", static_cast<char>(tile));
    if (tile == U'\t') return tr("a tab");
    return tr("the character U+{code}",
              {{"code", fmt::format("{:04X}", static_cast<std::uint32_t>(tile))}});
}

bool Legend::knows(char32_t tile) const {
    const auto has_it = [&](std::u32string_view list) { return list.find(tile) != nowhere; };
    return std::ranges::any_of(std::array{floors, blocks, walls, starts, entrances, exits, items},
                               has_it);
}

void Legend::require_tile(const Row& row, int x) const {
    if (knows(row.tiles[x])) return;
    if (this == &flat_legend) require_layers(row);
    const bool is_header = row.tiles.find(U':') != nowhere;
    refuse(row, x,
           tr("{character} is not a tile; {advice}",
              {{"character", quoted(row.tiles[x])},
               {"advice", tr(is_header ? N_("a header goes above the picture") : advice)}}));
}

}  // namespace snake3d::snake
