#include "level_headers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <stdexcept>

#include "snake3d/base/text.hpp"
#include "snake3d/snake/options/options.hpp"

namespace snake3d::snake {
namespace {

struct Header {
    std::string_view name;
    void (*read)(const base::Value&, Level&);
    std::string (*write)(std::string_view name,
                         const Level&);  ///< Empty if the level does not set it.
};

/// A header that the table of options reads and writes.
template <auto InLevel, auto InSetup>
constexpr Header option_header(std::string_view option) {
    return {
        option,
        [](const base::Value& value, Level& level) {
            // A level has no saved choice to drop, so "none" is as faulty as no value.
            Setup setup;
            option_named(value.name)->read({value.is_none() ? "" : value.text, value.name}, setup);
            level.*InLevel = setup.*InSetup;
        },
        [](std::string_view name, const Level& level) {
            return level.*InLevel == Level().*InLevel ? ""
                                                      : option_named(name)->write(setup_for(level));
        }};
}

template <auto Member>
std::string write_header_number(std::string_view /*name*/, const Level& level) {
    return level.*Member ? std::to_string(*(level.*Member)) : "";
}

std::string line_of_text(const base::Value& value) {
    value.require(std::ssize(base::decode(value.text)) <= max_title_length,
                  tr("within the limit of {limit} characters", {{"limit", max_title_length}}));
    return value.text;
}

constexpr std::array headers{
    // A replay holds the title by itself, so it is never written as a header.
    Header{"title",
           [](const base::Value& value, Level& level) { level.title = line_of_text(value); },
           [](std::string_view, const Level&) { return std::string(); }},
    option_header<&Level::goal, &Setup::goal>("goal"),
    Header{"par",
           [](const base::Value& value, Level& level) { level.par = value.number(1, max_par); },
           write_header_number<&Level::par>},
    option_header<&Level::twists, &Setup::twists>("twists"),
    option_header<&Level::land, &Setup::land>("land"),
    Header{"seed", [](const base::Value& value, Level& level) { level.seed = value.natural(); },
           write_header_number<&Level::seed>},
    option_header<&Level::speed, &Setup::speed>("speed"),
    option_header<&Level::rivals, &Setup::rivals>("rivals"),
    Header{"hint", [](const base::Value& value, Level& level) { level.hint = line_of_text(value); },
           [](std::string_view, const Level& level) { return level.hint; }},
};

/// A player's words, made safe to show.
std::string words_of(std::u32string_view text) {
    std::u32string words(trimmed(text));
    std::ranges::replace(words, U'\t', U' ');
    return base::printable(base::encode(words));
}

/// Levenshtein's distance.
int edits_between(std::string_view a, std::string_view b) {
    std::vector<int> edits(b.size() + 1);
    std::iota(edits.begin(), edits.end(), 0);
    for (const char letter : a) {
        int diagonal = edits[0]++;
        for (std::size_t j = 1; j < edits.size(); ++j) {
            const int swapped = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = edits[j];
            edits[j] = std::min({swapped, edits[j] + 1, edits[j - 1] + 1});
        }
    }
    return edits.back();
}

bool has_colon(const Row& row) {
    return row.tiles.find(U':') != nowhere;
}

std::string name_in(const Row& row) {
    constexpr std::size_t longest_name = 30;
    return words_of(trimmed(row.tiles.substr(0, row.tiles.find(U':'))).substr(0, longest_name));
}

/// Returns the header's name.
std::string_view read_header(const Row& row, Level& level) {
    const std::size_t colon = row.tiles.find(U':');
    const std::string name = base::lower_case(name_in(row));
    const Header& nearest = *std::ranges::min_element(
        headers, {}, [&](const Header& header) { return edits_between(name, header.name); });
    if (nearest.name != name) {
        refuse(row, 0,
               tr("'{name}' is not a header; the nearest is '{nearest}'",
                  {{"name", name}, {"nearest", nearest.name}}));
    }
    const std::u32string_view value = trimmed(row.tiles.substr(colon + 1));
    try {
        nearest.read({words_of(value), nearest.name}, level);
    } catch (const base::BadValue& error) {
        refuse(row, row.width() - static_cast<int>(value.size()),
               tr("'{name}' must be {kind}", {{"name", name}, {"kind", error.expected}}));
    }
    return nearest.name;
}

bool is_valid_header(const Row& row) {
    Level unused;
    return try_header(row.tiles, unused);
}

/// A title may look like a header too, as "Speed: the sequel" does. So on the first line only a
/// name in lower case, right or with one slip, makes a faulty line a header.
bool opens_with_header(const Row& first) {
    if (!has_colon(first)) return false;
    const std::string name = name_in(first);
    if (name != base::lower_case(name))
        return base::lower_case(name) != "title" && is_valid_header(first);
    return std::ranges::any_of(headers, [&](const Header& header) {
        const bool has_two_swapped =
            std::ranges::is_permutation(name, header.name) && edits_between(name, header.name) == 2;
        return has_two_swapped || edits_between(name, header.name) <= 1;
    });
}

}  // namespace

bool try_header(std::u32string_view line, Level& level) {
    if (!has_colon({line})) return false;
    try {
        read_header({line}, level);
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

std::vector<std::string> header_lines(const Level& level) {
    std::vector<std::string> lines;
    for (const Header& header : headers) {
        const std::string value = header.write(header.name, level);
        if (!value.empty()) lines.push_back(fmt::format("{}: {}", header.name, value));
    }
    return lines;
}

Rows read_heading(Rows rows, const Legend& legend, Level& level) {
    const Row& first = rows.front();
    const Rows picture(std::find_if_not(rows.begin() + 1, rows.end(), has_colon), rows.end());
    const bool above_header =
        rows.size() > 1 && is_valid_header(rows[1]) && std::ranges::any_of(first.tiles, is_letter);
    std::set<std::string_view> names;
    if (!opens_with_header(first) && (above_header || is_title(first, picture, legend))) {
        names.insert("title");
        if (first.width() > max_title_length) {
            refuse(first, max_title_length,
                   tr("the title is longer than the limit of {limit} characters",
                      {{"limit", max_title_length}}));
        }
        level.title = words_of(first.tiles);
        rows = rows.subspan(1);
    }
    for (; !rows.empty() && has_colon(rows.front()); rows = rows.subspan(1)) {
        const std::string_view name = read_header(rows.front(), level);
        if (!names.insert(name).second) {
            refuse(rows.front(), 0, tr("'{name}' is given twice", {{"name", name}}));
        }
    }
    if (rows.empty()) {
        require_layers(first);
        refuse(first, 0,
               level.title.empty() ? tr("there is a header, but no rows of tiles below it")
                                   : tr("there is a title, but no rows of tiles below it"));
    }
    if (!names.empty() && !names.contains("title") &&
        reads_as_words(rows[0], rows.subspan(1), legend)) {
        refuse(rows[0], 0,
               tr("this looks like a title, which goes above the headers; if it is a row, write "
                  "'title:' and a name above it"));
    }
    return rows;
}

}  // namespace snake3d::snake
