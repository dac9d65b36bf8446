#include "snake3d/snake/formats/level_reader.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>
#include <vector>

#include "level_sheet.hpp"
#include "snake3d/snake/rules/level_check.hpp"

namespace snake3d::snake {
namespace {

using base::Point;

/// Where the characters of one portal label stand.
struct Marks {
    std::vector<Spot> entrances;
    std::vector<Spot> exits;
};

/// We mark a snake's head. Nibbles' markers may have a wall behind them, so they are tails.
Start start_at(const Sheet& sheet, Spot marker, Heading heading) {
    if (!sheet.is_nibbles()) return {marker, heading};
    const auto [width, height] = sheet.size();
    const auto [x, y] = offset(heading);
    return {{(marker.x + x + width) % width, (marker.y + y + height) % height}, heading};
}

void check_marks(const Sheet& sheet, const Marks& marks) {
    const auto refuse = [&](Point at, std::string_view cause) {
        sheet.refuse(at, fmt::format("portal {} {}", quoted(sheet.tile(at)), cause));
    };
    const auto& [entrances, exits] = marks;
    if (entrances.size() > 2) refuse(entrances[2], "appears a third time, but has only two ends");
    if (!exits.empty() && entrances.empty()) refuse(exits[0], "is an exit with no entrance");
    if (entrances.size() + exits.size() > 2) refuse(exits.back(), "is one exit too many");
    if (entrances.size() == 1 && exits.empty()) {
        refuse(entrances[0], sheet.is_nibbles()
                                 ? "stands alone: a random teleporter, which is not supported"
                                 : "has no twin; write the digit twice");
    }
}

void add_portals(const Sheet& sheet, const Marks& marks, int label, std::vector<Portal>& portals) {
    // The mark is on an entrance's bottom-right cell.
    const int span = sheet.is_nibbles() ? 2 : 1;
    const auto corner = [&](int end) {
        return Spot{marks.entrances[end].x + 1 - span, marks.entrances[end].y + 1 - span};
    };
    if (marks.entrances.size() == 2) {
        portals.push_back({corner(0), corner(1), span, true, label});
        portals.push_back({corner(1), corner(0), span, true, label});
    } else if (marks.entrances.size() == 1) {
        portals.push_back({corner(0), marks.exits[0], span, false, label});
    }
}

}  // namespace

Level read_level(std::string_view text) {
    if (text.size() > max_level_bytes) {
        throw std::runtime_error(fmt::format(
            "the file is larger than the limit of {} MB for a level", max_level_bytes >> 20));
    }
    const Sheet sheet(text);
    const Legend& legend = sheet.legend();
    Level level{.title = sheet.title(), .size = sheet.size()};

    constexpr auto none = std::u32string_view::npos;
    std::array<Marks, max_portal_label> marks;
    for (int i = 0; i < level.size.width * level.size.height; ++i) {
        const Spot at{i % level.size.width, i / level.size.width};
        const char32_t tile = sheet.tile(at);
        if (legend.walls.find(tile) != none) {
            level.walls.push_back(at);
        } else if (const auto way = legend.starts.find(tile); way != none) {
            level.starts.push_back(start_at(sheet, at, all_headings[way % all_headings.size()]));
        } else if (const auto entrance = legend.entrances.find(tile); entrance != none) {
            marks[entrance].entrances.push_back(at);
        } else if (const auto exit = legend.exits.find(tile); exit != none) {
            marks[exit].exits.push_back(at);
        }
    }
    for (int i = 0; i < max_portal_label; ++i) {
        check_marks(sheet, marks[i]);
        add_portals(sheet, marks[i], i + 1, level.portals);
    }
    if (const auto flaw = find_flaw(level)) sheet.refuse(flaw->at, flaw->cause);
    return level;
}

}  // namespace snake3d::snake
