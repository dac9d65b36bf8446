#include "snake3d/snake/rules/board/solid.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "snake3d/base/translation.hpp"

namespace snake3d::snake {
namespace {

[[noreturn]] void past_limit(Message cause, int limit) {
    throw std::invalid_argument(tr(cause, {{"limit", limit}}));
}

}  // namespace

Bounds bounds_of(const std::vector<Block>& blocks) {
    if (blocks.empty()) throw std::invalid_argument(tr("the world has no blocks"));
    Int3 low = blocks.front().at;
    Int3 high = low;
    for (const auto& [at, paint] : blocks) {
        low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
    }
    const Int3 size = high - low + Int3{1, 1, 1};
    if (std::max({size.x, size.y, size.z}) > max_world_side) {
        past_limit(N_("the world is past the limit of {limit} blocks a side"), max_world_side);
    }
    return {low, size};
}

Solid::Solid(const std::vector<Block>& blocks, std::vector<std::uint32_t> palette)
    : bounds_(bounds_of(blocks)) {
    const auto data = std::make_shared<Data>();
    data_ = data;
    data->grid.resize(bounds_.volume());
    for (const Block& block : blocks) data->grid[bounds_.index(block.at)] = block.paint;
    data->blocks = list_blocks();
    data->cells = list_cells();
    data->palette = std::move(palette);
}

std::vector<Block> Solid::list_blocks() const {
    std::vector<Block> blocks;
    for (int i = 0; i < std::ssize(data_->grid); ++i) {
        if (data_->grid[i] == 0) continue;
        if (std::ssize(blocks) == max_blocks)
            past_limit(N_("the world is past the limit of {limit} blocks"), max_blocks);
        blocks.push_back({bounds_.place(i), data_->grid[i]});
    }
    return blocks;
}

std::vector<Int3> Solid::list_cells() const {
    std::vector<Int3> cells;
    for (const Block& block : blocks()) {
        for (int face = 0; face < std::ssize(faces); ++face) {
            // A cell may touch several blocks, but rests on only one.
            const Int3 beside = block.at + faces[face].normal;
            if (ground_at(beside) == face) cells.push_back(beside);
        }
        if (std::ssize(cells) > max_world_cells)
            past_limit(N_("the world is past the limit of {limit} cells"), max_world_cells);
    }
    return cells;
}

std::optional<std::uint8_t> Solid::ground_at(Int3 at) const {
    if (has(at)) return std::nullopt;
    for (int face = 0; face < std::ssize(faces); ++face) {
        if (has(at - faces[face].normal)) return static_cast<std::uint8_t>(face);
    }
    return std::nullopt;
}

Solid solid_box(Int3 size) {
    const Bounds box{{}, size};
    std::vector<Block> blocks(box.volume());
    for (int i = 0; i < box.volume(); ++i) blocks[i].at = box.place(i);
    return Solid(blocks);
}

}  // namespace snake3d::snake
