#include "snake3d/snake/rules/solid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace snake3d::snake {
namespace {

[[noreturn]] void past_limit(int limit, std::string_view unit) {
    throw std::invalid_argument(fmt::format("the world is past the limit of {} {}", limit, unit));
}

}  // namespace

Solid::Solid(const std::vector<Block>& blocks, std::vector<std::uint32_t> palette) {
    measure(blocks);
    const auto data = std::make_shared<Data>();
    data_ = data;
    data->grid.resize(index({0, size_.y, 0}));
    for (const Block& block : blocks) data->grid[index(block.at - low_)] = block.paint;
    data->blocks = list_blocks();
    data->cells = list_cells();
    data->palette = std::move(palette);
}

void Solid::measure(const std::vector<Block>& blocks) {
    if (blocks.empty()) throw std::invalid_argument("the world has no blocks");
    Int3 high = low_ = blocks.front().at;
    for (const auto& [at, paint] : blocks) {
        low_ = {std::min(low_.x, at.x), std::min(low_.y, at.y), std::min(low_.z, at.z)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
    }
    size_ = high - low_ + Int3{1, 1, 1};
    if (std::max({size_.x, size_.y, size_.z}) > max_world_side) {
        past_limit(max_world_side, "blocks a side");
    }
}

std::vector<Block> Solid::list_blocks() const {
    std::vector<Block> blocks;
    for (int i = 0; i < std::ssize(data_->grid); ++i) {
        if (data_->grid[i] == 0) continue;
        if (std::ssize(blocks) == max_blocks) past_limit(max_blocks, "blocks");
        const Int3 in{i % size_.x, i / size_.x / size_.z, i / size_.x % size_.z};
        blocks.push_back({low_ + in, data_->grid[i]});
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
        if (std::ssize(cells) > max_world_cells) past_limit(max_world_cells, "cells");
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
    std::vector<Block> blocks(size.x * size.y * size.z);
    for (int i = 0; i < std::ssize(blocks); ++i) {
        blocks[i].at = {i % size.x, i / size.x % size.y, i / size.x / size.y};
    }
    return Solid(blocks);
}

}  // namespace snake3d::snake
