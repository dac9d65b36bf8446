// The blocks that a world is built of.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "snake3d/snake/rules/board/space.hpp"

namespace snake3d::snake {

inline constexpr int max_world_side = 1024;
inline constexpr int max_blocks = 2'000'000;
inline constexpr int max_world_cells = 250'000;

/// What a block of a text world is made of. It changes only its look.
enum class Material : std::uint8_t {
    ground = 1,
    stone,
    wood,
    brick,
    ice,
    gold,
    leaves,
    marble,
    red,
    dark
};

inline constexpr int material_count = static_cast<int>(Material::dark);

/// A block's Material or, if the solid has a palette, its index there. 0 is no block.
using Paint = std::uint8_t;

struct Block {
    Int3 at;
    Paint paint = static_cast<Paint>(Material::ground);

    bool operator==(const Block&) const = default;
};

/// A box of places.
struct Bounds {
    Int3 low;  ///< Its least corner.
    Int3 size;

    int volume() const { return size.x * size.y * size.z; }

    /// Its places are numbered layer by layer from the lowest, each in reading order.
    Int3 place(int i) const {
        return low + Int3{i % size.x, i / size.x / size.z, i / size.x % size.z};
    }
    int index(Int3 at) const { return dot(at - low, {1, size.x * size.z, size.x}); }

    bool contains(Int3 at) const {
        const Int3 in = at - low;
        return in.x >= 0 && in.y >= 0 && in.z >= 0 && in.x < size.x && in.y < size.y &&
               in.z < size.z;
    }
};

/// The smallest box round them. Throws std::invalid_argument if there are none, or it is too large.
Bounds bounds_of(const std::vector<Block>& blocks);

/// It never changes, and its copies share their blocks.
class Solid {
public:
    /// Of two blocks in one place, the later stays. `palette` is empty, or 256 colours as 0xRRGGBB.
    /// Throws std::invalid_argument if there is no block, or the solid is past a limit.
    explicit Solid(const std::vector<Block>& blocks, std::vector<std::uint32_t> palette = {});

    /// Any place may be asked about.
    Paint paint(Int3 at) const {
        if (!bounds_.contains(at)) return 0;
        const Int3 in = at - bounds_.low;
        return data_->chunks[data_->chunk_at[chunk_index(in)]][index_in_chunk(in)];
    }
    bool has(Int3 at) const { return paint(at) != 0; }

    const Bounds& bounds() const { return bounds_; }
    Int3 low() const { return bounds_.low; }
    Int3 size() const { return bounds_.size; }

    /// In the order of their places in the bounds.
    const std::vector<Block>& blocks() const { return data_->blocks; }
    const std::vector<std::uint32_t>& palette() const { return data_->palette; }

    /// The empty places that share a face with a block.
    const std::vector<Int3>& cells() const { return data_->cells; }

    /// The face on which a thing at that place rests: the top of the block below, if there is one.
    std::optional<std::uint8_t> ground_at(Int3 at) const;

    bool operator==(const Solid& other) const {
        return data_ == other.data_ || (blocks() == other.blocks() && palette() == other.palette());
    }

private:
    // A wide scene is mostly air, so paints are kept in chunks of 8x8x8. Empty ones share number 0.
    int chunk_index(Int3 in) const {
        return dot({in.x >> 3, in.y >> 3, in.z >> 3}, chunk_strides_);
    }
    static int index_in_chunk(Int3 in) { return (in.y & 7) << 6 | (in.z & 7) << 3 | (in.x & 7); }

    struct Data {
        std::vector<int> chunk_at;
        std::vector<std::array<Paint, 512>> chunks;
        std::vector<Block> blocks;
        std::vector<Int3> cells;
        std::vector<std::uint32_t> palette;
    };

    std::vector<Block> list_blocks() const;
    std::vector<Int3> list_cells() const;

    Bounds bounds_;
    Int3 chunk_strides_;
    std::shared_ptr<const Data> data_;
};

/// A box full of ground, with its least corner at the origin.
Solid solid_box(Int3 size);

}  // namespace snake3d::snake
