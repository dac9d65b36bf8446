#include "replay_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "level_headers.hpp"
#include "snake3d/base/json.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::snake {
namespace {

using base::Field;
using Json = base::OrderedJson;

constexpr std::array<std::string_view, 4> heading_names{"up", "right", "down", "left"};
constexpr std::array<std::string_view, 6> face_names{"top",  "front", "right",
                                                     "back", "left",  "bottom"};
constexpr int farthest = 2 * max_world_side;  // No picture has a coordinate this large.
constexpr int palette_size = 256;

/// Long lists are text, which is smaller than JSON's own and far cheaper to read.
template <class Number>
std::string text_of(const std::vector<Number>& numbers) {
    return fmt::to_string(fmt::join(numbers, " "));
}

std::vector<int> numbers_from(const Field& field, int least, int most, int most_numbers) {
    std::vector<int> numbers;
    const std::string& text = field.text();
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        int number = 0;
        const auto [stop, error] = std::from_chars(at, end, number);
        if (error != std::errc() || number < least || number > most ||
            std::ssize(numbers) == most_numbers) {
            field.require(false,
                          tr("at most {limit} numbers from {min} to {max}, with spaces between",
                             {{"limit", most_numbers}, {"min", least}, {"max", most}}));
        }
        numbers.push_back(number);
        at = stop != end && *stop == ' ' ? stop + 1 : stop;
    }
    return numbers;
}

Json spot_json(Spot spot) {
    Json json{{"x", spot.x}, {"y", spot.y}};
    if (spot.layer != 0) json["layer"] = spot.layer;
    return json;
}

Spot spot_from(const Field& json) {
    const auto coordinate = [&](std::string_view key) { return json[key].number(-1, farthest); };
    return {coordinate("x"), coordinate("y"), json.has("layer") ? coordinate("layer") : 0};
}

Json solid_json(const Solid& solid) {
    const Bounds& box = solid.bounds();
    std::vector<int> runs;
    int filled = 0;
    const auto fill_to = [&](int end, Paint paint) {
        if (end == filled) return;
        if (runs.empty() || runs.back() != paint) runs.insert(runs.end(), {0, paint});
        runs[runs.size() - 2] += end - filled;
        filled = end;
    };
    for (const auto& [at, paint] : solid.blocks()) {
        fill_to(box.index(at), 0);
        fill_to(filled + 1, paint);
    }
    fill_to(box.volume(), 0);
    return {{"corner", spot_json(to_spot(box.low))},
            {"layers", box.size.y},
            {"runs", text_of(runs)},
            {"palette", text_of(solid.palette())}};
}

Solid solid_from(const Field& json, base::Size size) {
    const Bounds box{to_place(spot_from(json["corner"])),
                     {size.width, json["layers"].number(1, max_world_side), size.height}};
    const std::vector<int> colours = numbers_from(json["palette"], 0, 0xFFFFFF, palette_size);
    json["palette"].require(colours.empty() || colours.size() == palette_size,
                            tr("256 colours or none"));

    const Field field = json["runs"];
    const std::vector<int> runs =
        numbers_from(field, 0, std::max(box.volume(), palette_size), 4 * max_blocks + 2);
    const int paints = colours.empty() ? material_count + 1 : palette_size;
    std::vector<Block> blocks;
    int filled = 0;
    for (std::size_t i = 0; i + 1 < runs.size(); i += 2) {
        const std::int64_t end = std::int64_t{filled} + runs[i];
        const int paint = runs[i + 1];
        if (end > box.volume() || paint >= paints)
            field.require(false, tr("known paints within the box"));
        for (; paint != 0 && filled < end && std::ssize(blocks) <= max_blocks; ++filled) {
            blocks.push_back({box.place(filled), static_cast<Paint>(paint)});
        }
        filled = static_cast<int>(end);
    }
    field.require(runs.size() % 2 == 0 && filled == box.volume(), tr("pairs that fill the box"));
    return Solid(blocks, {colours.begin(), colours.end()});
}

Json walls_json(const Level& level) {
    if (level.solid) {
        std::vector<int> numbers;
        for (const auto [x, y, layer] : level.walls) numbers.insert(numbers.end(), {x, y, layer});
        return text_of(numbers);
    }
    std::vector<std::string> rows(level.size.height, std::string(level.size.width, '.'));
    for (const Spot wall : level.walls) rows[wall.y][wall.x] = '#';
    return rows;
}

void read_walls(const Field& walls, Level& level) {
    if (level.solid) {
        const std::vector<int> numbers = numbers_from(walls, -1, farthest, 3 * max_world_cells);
        walls.require(numbers.size() % 3 == 0, tr("three numbers for each wall"));
        for (std::size_t i = 0; i < numbers.size(); i += 3) {
            level.walls.push_back({numbers[i], numbers[i + 1], numbers[i + 2]});
        }
        return;
    }
    const auto [width, height] = level.size;
    const std::vector<Field> rows = walls.items();
    walls.require(std::ssize(rows) == height, tr("as many rows as the board is high"));
    for (int y = 0; y < height; ++y) {
        const std::string_view row = rows[y].text();
        walls.require(std::ssize(row) == width && row.find_first_not_of("#.") == row.npos,
                      tr("rows of # and . as wide as the board"));
        for (int x = 0; x < width; ++x) {
            if (row[x] == '#') level.walls.push_back({x, y});
        }
    }
}

std::string line_from(const Field& field) {
    field.require(field.text().size() <= std::size_t{4} * max_title_length, tr("shorter"));
    return base::printable(field.text());
}

}  // namespace

Json level_json(const Level& level) {
    Json json{{"title", level.title},
              {"walls", walls_json(level)},
              {"starts", Json::array()},
              {"portals", Json::array()}};
    for (const auto& [head, heading, face] : level.starts) {
        Json& start = json["starts"].emplace_back(spot_json(head));
        start["heading"] = heading_names[static_cast<int>(heading)];
        if (face != 0) start["face"] = face_names[face];
    }
    for (const Portal& portal : level.portals) {
        json["portals"]
            .emplace_back(spot_json(portal.corner))
            .update({{"exit", spot_json(portal.exit)},
                     {"span", portal.span},
                     {"two_way", portal.two_way},
                     {"label", portal.label}});
    }
    if (level.burrow) json["burrow"] = spot_json(*level.burrow);
    if (level.gem) json["gem"] = spot_json(*level.gem);
    if (const auto lines = header_lines(level); !lines.empty()) json["headers"] = lines;
    if (level.solid) json["solid"] = solid_json(*level.solid);
    return json;
}

Level level_from(const Field& json, base::Size size) {
    Level level{.title = line_from(json["title"]), .size = size};
    if (json.has("solid")) level.set_solid(solid_from(json["solid"], size));
    read_walls(json["walls"], level);
    for (const Field& start : json["starts"].items()) {
        level.starts.push_back({spot_from(start), start["heading"].one_of<Heading>(heading_names),
                                level.solid && start.has("face")
                                    ? start["face"].one_of<std::uint8_t>(face_names)
                                    : std::uint8_t{0}});
    }
    for (const Field& portal : json["portals"].items()) {
        level.portals.push_back({spot_from(portal), spot_from(portal["exit"]),
                                 portal["span"].number(), portal["two_way"].flag(),
                                 portal["label"].number()});
    }
    if (json.has("burrow")) level.burrow = spot_from(json["burrow"]);
    if (json.has("gem")) level.gem = spot_from(json["gem"]);
    if (json.has("headers")) {
        for (const Field& line : json["headers"].items()) {
            line.require(try_header(base::decode(line.text()), level),
                         tr("lines as in a level's file"));
        }
    }
    return level;
}

}  // namespace snake3d::snake
