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

[[noreturn]] void too_many_cells() {
    past_limit(N_("the world is past the limit of {limit} cells"), max_world_cells);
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
        throw std::invalid_argument(tr(
            "the world is past the limit of {limit} blocks a side: it is {columns}x{rows}x{layers}",
            {{"limit", max_world_side},
             {"columns", size.x},
             {"rows", size.z},
             {"layers", size.y}}));
    }
    return {low, size};
}

Solid::Solid(const std::vector<Block>& blocks, std::vector<std::uint32_t> palette)
    : bounds_(bounds_of(blocks)) {
    const auto data = std::make_shared<Data>();
    data_ = data;
    const Int3 chunks{(size().x + 7) / 8, (size().y + 7) / 8, (size().z + 7) / 8};
    chunk_strides_ = {1, chunks.x * chunks.z, chunks.x};
    data->chunk_at.resize(chunks.x * chunks.y * chunks.z);
    data->chunks.emplace_back();
    for (const Block& block : blocks) {
        int& chunk = data->chunk_at[chunk_index(block.at - low())];
        if (chunk == 0) {
            chunk = static_cast<int>(data->chunks.size());
            // A chunk that is not full has a cell in it, or beside it.
            if (chunk > max_world_cells + max_blocks / 512) too_many_cells();
            data->chunks.emplace_back();
        }
        data->chunks[chunk][index_in_chunk(block.at - low())] = block.paint;
    }
    data->blocks = list_blocks();
    data->cells = list_cells();
    data->palette = std::move(palette);
}

std::vector<Block> Solid::list_blocks() const {
    std::vector<Block> blocks;
    for (int row = 0; row < size().y * size().z; ++row) {
        for (Int3 in{0, row / size().z, row % size().z}; in.x < size().x; ++in.x) {
            const int chunk = data_->chunk_at[chunk_index(in)];
            if (chunk == 0) in.x += 7;
            const Paint found = data_->chunks[chunk][index_in_chunk(in)];
            if (found != 0) blocks.push_back({low() + in, found});
        }
        if (std::ssize(blocks) > max_blocks)
            past_limit(N_("the world is past the limit of {limit} blocks"), max_blocks);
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
        if (std::ssize(cells) > max_world_cells) too_many_cells();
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
