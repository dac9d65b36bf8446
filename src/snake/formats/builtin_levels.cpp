#include "snake3d/snake/formats/builtin_levels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "snake3d/assets/assets.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {
namespace {

/// 64-bit FNV-1a, fed a byte at a time; std::hash differs from one library to the next.
class Fingerprint {
public:
    void add(int byte) { hash_ = (hash_ ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3; }
    void add(base::Point point) {
        add(point.x);
        add(point.y);
    }
    void end_list() { add(0xFF); }  // No coordinate is this large.
    std::string digits() const { return fmt::format("{:012x}", (hash_ ^ (hash_ << 48)) >> 16); }

private:
    std::uint64_t hash_ = 0xCBF29CE484222325;
};

/// The score for each medal. A longer snake is harder to steer on any board, so it grows with the
/// side of the level's room, not with its area.
std::array<int, 4> medal_scores(const Level& level) {
    const int room = starting_state(setup_for(level)).cells.free_count();
    int side = 1;
    while ((side + 1) * (side + 1) <= room) ++side;
    const int gold = std::min(room, 5 * side);
    return {0, (3 * gold + 9) / 10, (6 * gold + 9) / 10, gold};
}

}  // namespace

std::vector<BuiltinLevel> builtin_levels() {
    std::vector<BuiltinLevel> levels;
    for (const assets::Asset& asset : assets::all()) {
        if (!asset.name.starts_with("resources/levels/")) continue;
        const std::string_view file = asset.name.substr(asset.name.find('-') + 1);  // 01-name.txt
        levels.push_back({std::string(file.substr(0, file.find('.'))), read_level(asset.bytes)});
    }
    return levels;
}

std::optional<Level> builtin_level(std::string_view name) {
    const std::string wanted = base::lower_case(name);
    int number = 0;
    for (BuiltinLevel& builtin : builtin_levels()) {
        ++number;
        if (wanted == builtin.name || wanted == fmt::format("{}", number) ||
            wanted == fmt::format("{:02}", number)) {
            return std::move(builtin.level);
        }
    }
    return std::nullopt;
}

std::string level_id(const Level& level) {
    Fingerprint print;
    print.add({level.size.width, level.size.height});
    for (const base::Point wall : level.walls) print.add(wall);
    print.end_list();
    for (const Start& start : level.starts) {
        print.add(start.head);
        print.add(static_cast<int>(start.heading));
    }
    print.end_list();
    std::vector<Portal> portals = level.portals;
    std::ranges::sort(portals, {},
                      [](const Portal& p) { return std::pair(p.corner.y, p.corner.x); });
    for (const Portal& portal : portals) {
        print.add(portal.corner);
        print.add(portal.exit);
        print.add({portal.span, portal.two_way ? 1 : 0});
    }
    return print.digits();
}

std::string_view name(Medal medal) {
    constexpr std::array names{"none", "bronze", "silver", "gold"};
    return names.at(static_cast<int>(medal));
}

int medal_score(const Level& level, Medal medal) {
    return medal_scores(level).at(static_cast<int>(medal));
}

Medal medal_for(const Level& level, int score) {
    const auto needs = medal_scores(level);
    return static_cast<Medal>(
        std::count_if(needs.begin() + 1, needs.end(), [&](int need) { return score >= need; }));
}

}  // namespace snake3d::snake
