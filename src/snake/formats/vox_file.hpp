// The chunks of a .vox file, as MagicaVoxel and Goxel save it. Its axes have z up.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "snake3d/base/translation.hpp"
#include "snake3d/snake/rules/board/space.hpp"

namespace snake3d::snake::vox {

inline constexpr std::string_view magic = "VOX ";

struct Model {
    Int3 size;
    std::string_view voxels;  ///< Four bytes each: x, y, z and a colour's index.
};

/// A rotation, which may also mirror, and then a shift.
struct Transform {
    std::array<Int3, 3> rows{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Int3 shift;

    Int3 rotated(Int3 v) const { return {dot(rows[0], v), dot(rows[1], v), dot(rows[2], v)}; }
};

/// A transform, a group or a shape of the scene's tree.
struct Node {
    Transform transform;
    bool hidden = false;
    int layer = -1;
    std::vector<int> children;
    std::optional<int> model;
};

struct File {
    int version = 0;
    std::vector<Model> models;
    std::map<int, Node> nodes;  ///< The root is 0. Old files have none.
    std::set<int> hidden_layers;
    std::vector<std::uint32_t> palette;  ///< As a Solid has it.
};

/// SLAB6 has a format of its own with the same extension: three sides, the voxels and a palette.
bool is_slab6(std::string_view bytes);

/// The result points into `bytes`. Throws std::runtime_error, naming the cause.
File read_chunks(std::string_view bytes);

[[noreturn]] void malformed(Message cause);
/// `cause` has a {limit}.
[[noreturn]] void past_limit(Message cause, int limit);

}  // namespace snake3d::snake::vox
