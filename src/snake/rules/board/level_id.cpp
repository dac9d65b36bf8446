#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "snake3d/snake/rules/board/level.hpp"

namespace snake3d::snake {
namespace {

/// 64-bit FNV-1a, fed a byte at a time; std::hash differs from one library to the next.
class Fingerprint {
public:
    explicit Fingerprint(bool of_world) : of_world_(of_world) {}

    void add(int byte) { hash_ = (hash_ ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3; }
    void add(Spot spot) {
        add(spot.x);
        add(spot.y);
        if (!of_world_) return;
        for (const int byte : {spot.layer, spot.x >> 8, spot.y >> 8, spot.layer >> 8}) add(byte);
    }
    void end_list() { add(0xFF); }  // No flat coordinate is this large.
    std::string digits() const { return fmt::format("{:012x}", (hash_ ^ (hash_ << 48)) >> 16); }

private:
    bool of_world_;
    std::uint64_t hash_ = 0xCBF29CE484222325;
};

}  // namespace

std::string level_id(const Level& level) {
    Fingerprint print(level.solid.has_value());
    print.add({level.size.width, level.size.height});
    for (const Spot wall : level.walls) print.add(wall);
    print.end_list();
    for (const Start& start : level.starts) {
        print.add(start.head);
        print.add(static_cast<int>(start.heading) + 4 * start.face);
    }
    print.end_list();
    std::vector<Portal> portals = level.portals;
    std::ranges::sort(portals, {}, [](const Portal& p) {
        return std::tuple(p.corner.layer, p.corner.y, p.corner.x);
    });
    for (const Portal& portal : portals) {
        print.add(portal.corner);
        print.add(portal.exit);
        print.add({portal.span, portal.two_way ? 1 : 0});
    }
    if (!level.solid && !level.burrow && !level.gem) return print.digits();

    for (const auto& item : {level.burrow, level.gem}) {
        print.end_list();
        if (item) print.add(*item);
    }
    if (level.solid) {
        for (const Block& block : level.solid->blocks()) print.add(to_spot(block.at));
    }
    return print.digits();
}

}  // namespace snake3d::snake
