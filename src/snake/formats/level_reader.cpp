#include "snake3d/snake/formats/level_reader.hpp"

#include <array>
#include <optional>
#include <stdexcept>
#include <vector>

#include "level_headers.hpp"
#include "level_sheet.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/rules/board/level_check.hpp"
#include "vox_reader.hpp"

namespace snake3d::snake {
namespace {

/// Where the characters of one portal label stand.
struct Marks {
    std::vector<Spot> entrances;
    std::vector<Spot> exits;
};

/// Puts what a sheet shows into a level.
class PictureReader {
public:
    PictureReader(const Sheet& sheet, Level& level) : sheet_(sheet), level_(level) {}

    void read() {
        const std::vector<Rows>& layers = sheet_.layers();
        level_.size = {layers[0][0].width(), static_cast<int>(layers[0].size())};
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            for (int y = 0; y < std::ssize(layers[layer]); ++y) {
                for (int x = 0; x < layers[layer][y].width(); ++x) read_tile({x, y, layer});
            }
        }
        if (sheet_.is_world()) build_solid();
        for (int i = 0; i < max_portal_label; ++i) {
            check_marks(marks_[i]);
            add_portals(marks_[i], i + 1);
        }
        if (const auto flaw = find_flaw(level_)) sheet_.refuse(flaw->at, flaw->cause);
    }

private:
    void read_tile(Spot at) {
        const Legend& legend = sheet_.legend();
        const char32_t tile = sheet_.tile(at);
        if (legend.floors.find(tile) != nowhere) return;
        if (const auto material = legend.blocks.find(tile); material != nowhere) {
            blocks_.push_back({to_place(at), static_cast<Paint>(material % material_count + 1)});
            if (std::ssize(blocks_) > max_blocks) build_solid();  // It names the limit.
        } else if (legend.walls.find(tile) != nowhere) {
            level_.walls.push_back(at);
        } else if (const auto way = legend.starts.find(tile); way != nowhere) {
            add_start(at, all_headings[way % all_headings.size()]);
        } else if (const auto entrance = legend.entrances.find(tile); entrance != nowhere) {
            marks_[entrance].entrances.push_back(at);
        } else if (const auto exit = legend.exits.find(tile); exit != nowhere) {
            marks_[exit].exits.push_back(at);
        } else {
            std::optional<Spot>& item = tile == legend.items[0] ? level_.burrow : level_.gem;
            if (item)
                sheet_.refuse(at, tr("a level has at most one {tile}", {{"tile", quoted(tile)}}));
            item = at;
        }
    }

    /// We mark a snake's head. Nibbles' markers may have a wall behind them, so they are tails.
    void add_start(Spot marker, Heading heading) {
        if (sheet_.is_nibbles()) {
            const auto [width, height] = level_.size;
            const auto [x, y] = offset(heading);
            marker = {(marker.x + x + width) % width, (marker.y + y + height) % height};
        }
        level_.starts.push_back({marker, heading});
    }

    void build_solid() {
        try {
            level_.set_solid(Solid(blocks_));
        } catch (const std::invalid_argument& error) {
            sheet_.refuse(blocks_.empty() ? Spot{} : to_spot(blocks_.back().at), error.what());
        }
    }

    void check_marks(const Marks& marks) const {
        const auto refuse = [&](Spot at, Message cause) {
            sheet_.refuse(at, tr(cause, {{"tile", quoted(sheet_.tile(at))}}));
        };
        const auto& [entrances, exits] = marks;
        if (entrances.size() > 2)
            refuse(entrances[2], N_("portal {tile} appears a third time, but has only two ends"));
        if (!exits.empty() && entrances.empty())
            refuse(exits[0], N_("portal {tile} is an exit with no entrance"));
        if (entrances.size() + exits.size() > 2)
            refuse(exits.back(), N_("portal {tile} is one exit too many"));
        // Nibbles' lone capital leads anywhere at random. Here it is floor.
        if (entrances.size() == 1 && !sheet_.is_nibbles()) {
            refuse(entrances[0], N_("portal {tile} has no twin; write the digit twice"));
        }
    }

    void add_portals(const Marks& marks, int label) {
        // The mark is on an entrance's bottom-right cell.
        const int span = sheet_.is_nibbles() ? 2 : 1;
        const auto corner = [&](int end) {
            const Spot mark = marks.entrances[end];
            return Spot{mark.x + 1 - span, mark.y + 1 - span, mark.layer};
        };
        if (marks.entrances.size() == 2) {
            level_.portals.push_back({corner(0), corner(1), span, true, label});
            level_.portals.push_back({corner(1), corner(0), span, true, label});
        } else if (!marks.exits.empty()) {
            level_.portals.push_back({corner(0), marks.exits[0], span, false, label});
        }
    }

    const Sheet& sheet_;
    Level& level_;
    std::vector<Block> blocks_;
    std::array<Marks, max_portal_label> marks_;
};

void require_flat_size(std::string_view bytes) {
    if (bytes.size() <= max_flat_level_bytes) return;
    throw std::runtime_error(tr("the file is larger than the limit of {limit} MB for a flat level",
                                {{"limit", max_flat_level_bytes >> 20}}));
}

}  // namespace

Level read_level(std::string_view bytes) {
    if (bytes.size() > max_level_bytes) {
        throw std::runtime_error(tr("the file is larger than the limit of {limit} MB for a world",
                                    {{"limit", max_level_bytes >> 20}}));
    }
    if (looks_like_vox(bytes)) return read_vox(bytes);
    if (bytes.find("--") == nowhere) require_flat_size(bytes);

    const std::u32string text = base::decode(bytes);
    const std::vector<Row> rows = split_rows(text);
    const Legend& legend = legend_for(rows);
    Level level;
    const Sheet sheet(read_heading(rows, legend, level), legend);
    if (!sheet.is_world()) require_flat_size(bytes);
    PictureReader(sheet, level).read();
    return level;
}

std::string read_title(std::string_view bytes) {
    const std::u32string text = base::decode(bytes.substr(0, title_bytes));
    Level level;
    try {
        const std::vector<Row> rows = split_rows(text);
        read_heading(rows, legend_for(rows), level);
    } catch (const std::runtime_error&) {
        return level.title;  // The mistake is named when the level is opened.
    }
    return level.title;
}

}  // namespace snake3d::snake
