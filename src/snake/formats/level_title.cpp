// Tells a title from a picture's first row. Neither may pass for the other unnoticed.
#include "level_headers.hpp"

#include <algorithm>
#include <set>

namespace snake3d::snake {
namespace {

bool is_upper(char32_t c) {
    return c >= U'A' && c <= U'Z';
}

bool is_lower(char32_t c) {
    return c >= U'a' && c <= U'z';
}

/// Some titles, such as "Bowl", "WORLD", "1.2" and "* * *", are spelt with tiles alone.
bool spells_title(std::u32string_view line, bool as_wide) {
    if (line.find(U'#') != nowhere) return false;
    std::set<char32_t> letters;
    for (const char32_t c : line) {
        if (is_letter(c)) letters.insert(c | 0x20);  // In lower case.
    }
    if (letters.size() > 1 && is_upper(line[0]) && is_lower(line[1])) return true;
    if (as_wide) return false;
    const auto dots = std::ranges::count(line, U'.');
    const bool is_word = letters.size() > 2 && dots == 0;
    const bool is_figure = line.find_first_of(U"123456789*@") != nowhere &&
                           line.find_first_of(world_legend.blocks) == nowhere &&
                           2 * dots < std::ssize(line);
    return is_word || is_figure;
}

/// Whether the first line is a title, above a picture that has the row `sample`. A row with a
/// mistake in it must not pass for one, or the level would lose that row unnoticed.
bool is_title_for_sure(std::u32string_view line, std::u32string_view sample, const Legend& legend) {
    const bool as_wide = line.size() == sample.size();
    // Most letters are Nibbles tiles, so there only the width can tell.
    if (&legend == &nibbles_legend) return !as_wide;
    if (std::ranges::all_of(line, [&](char32_t c) { return legend.knows(c); })) {
        return spells_title(line, as_wide);
    }
    if (as_wide && (std::ranges::none_of(line, is_letter) ||
                    line.find_first_not_of(line.front()) == nowhere)) {
        return false;
    }
    const auto is_drawn = [&](char32_t c) {
        return std::u32string_view(U"#.^<>").find(c) != nowhere ||
               (as_wide && is_letter(c) && sample.find(c) != nowhere);
    };
    return 2 * std::ranges::count_if(line, is_drawn) <=
           std::ssize(line) - std::ranges::count(line, U' ');
}

/// As builders draw a row, and nobody writes a word: mirrored, or in runs.
bool is_patterned(std::u32string_view line) {
    if (std::equal(line.begin(), line.end(), line.rbegin())) return true;
    if (line.find(U"  ") != nowhere) return true;
    for (std::size_t i = 2; i < line.size(); ++i) {
        if (line[i] == line[i - 1] && line[i] == line[i - 2]) return true;
    }
    for (std::size_t i = 0; i < line.size(); ++i) {
        const bool in_a_run =
            (i > 0 && line[i - 1] == line[i]) || (i + 1 < line.size() && line[i + 1] == line[i]);
        if (is_letter(line[i]) && !in_a_run) return false;
    }
    return true;
}

/// How a line of a world's tiles differs from the picture below it.
struct Oddity {
    Oddity(std::u32string_view line, Rows picture, const Legend& legend) {
        if (&legend != &world_legend || is_patterned(line)) return;
        if (!std::ranges::all_of(line, [&](char32_t c) { return legend.knows(c); })) return;
        std::set<char32_t> drawn;
        for (const Row& row : picture) drawn.insert(row.tiles.begin(), row.tiles.end());
        std::u32string blocks(line);
        std::erase_if(blocks, [&](char32_t c) { return legend.blocks.find(c) == nowhere; });
        const auto is_drawn = [&](char32_t c) { return drawn.contains(c); };
        if (2 * std::ranges::count_if(blocks, is_drawn) > std::ssize(blocks)) return;

        std::set<char32_t> used;
        for (const char32_t c : blocks) used.insert(c | 0x20);  // In lower case.
        kinds = static_cast<int>(used.size()) + (line.find_first_of(legend.entrances) != nowhere);
        for (const char32_t c : drawn) used.erase(c | 0x20);
        strange_blocks = static_cast<int>(used.size());
        has_other_case =
            std::ranges::any_of(blocks, is_lower) &&
            std::ranges::none_of(drawn, [](char32_t c) { return is_lower(c) && c != U'v'; });
    }

    bool has_other_case = false;  ///< Small letters, above a picture in capitals.
    int kinds = 0;                ///< Of blocks, with digits as one more.
    int strange_blocks = 0;       ///< Kinds that no other row has.
};

}  // namespace

/// In any script. The ranges left out hold punctuation, box drawing and emoji.
bool is_letter(char32_t c) {
    return is_upper(c) || is_lower(c) || (c >= 0xC0 && c < 0x2000) || (c >= 0x2C00 && c < 0x1F000);
}

bool reads_as_words(const Row& line, Rows picture, const Legend& legend) {
    return line.tiles.find(U' ') != nowhere &&
           Oddity(line.tiles, picture, legend).strange_blocks > 1;
}

bool is_title(const Row& line, Rows picture, const Legend& legend) {
    const std::u32string_view sample = picture.empty() ? U"" : picture.front().tiles;
    if (is_title_for_sure(line.tiles, sample, legend)) return true;

    const Oddity odd(line.tiles, picture, legend);
    if (odd.has_other_case && odd.strange_blocks > 0 && line.tiles.find(U' ') != nowhere)
        return true;
    const bool is_loose =
        line.tiles.find(U' ') != nowhere ||
        (line.tiles.size() != sample.size() && line.tiles.find_first_of(U".#") == nowhere);
    if ((odd.strange_blocks > 1 && odd.kinds > 2) ||
        (odd.strange_blocks > 0 && odd.kinds > 1 && is_loose)) {
        refuse(line, 0,
               tr("this could be a title or a row; write 'title:' before a title, or 'title:' and "
                  "a name above a row"));
    }
    return false;
}

}  // namespace snake3d::snake
