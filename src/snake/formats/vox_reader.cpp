#include "vox_reader.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "snake3d/snake/rules/board/starts.hpp"
#include "vox_file.hpp"

namespace snake3d::snake {
namespace {

// Repeats let a small file stand for a vast scene, so the work has limits of its own.
constexpr int max_depth = 256;
constexpr int max_visits = 200'000;
constexpr std::size_t max_voxels = std::size_t{2} * max_blocks;  // They may overlap.

vox::Transform combined(const vox::Transform& outer, const vox::Transform& inner) {
    vox::Transform both{.shift = outer.rotated(inner.shift) + outer.shift};
    for (int i = 0; i < 3; ++i) {
        const auto [x, y, z] = outer.rows[i];
        both.rows[i] = inner.rows[0] * x + inner.rows[1] * y + inner.rows[2] * z;
    }
    return both;
}

/// Gathers the blocks of everything that the scene shows.
class SceneWalker {
public:
    explicit SceneWalker(const vox::File& file) : file_(file) {}

    std::vector<Block> blocks() && {
        if (!file_.nodes.empty()) {
            visit(0, {});
        } else if (!file_.models.empty()) {
            place(0, {});  // Any others are later frames of an animation.
        }
        return std::move(blocks_);
    }

private:
    void visit(int id, const vox::Transform& outer) {
        if (std::ranges::find(path_, id) != path_.end()) vox::malformed(N_("its tree has a loop"));
        if (std::ssize(path_) == max_depth)
            vox::past_limit(N_("the model is past the limit of {limit} levels of nesting"),
                            max_depth);
        if (++visits_ > max_visits)
            vox::past_limit(N_("the model is past the limit of {limit} placed nodes"), max_visits);
        const auto found = file_.nodes.find(id);
        if (found == file_.nodes.end()) vox::malformed(N_("its tree names a node that is missing"));
        const vox::Node& node = found->second;
        if (node.hidden || file_.hidden_layers.contains(node.layer)) return;

        const vox::Transform transform = combined(outer, node.transform);
        if (node.model) place(*node.model, transform);
        path_.push_back(id);
        for (const int child : node.children) visit(child, transform);
        path_.pop_back();
    }

    void place(int index, const vox::Transform& transform) {
        if (index < 0 || index >= std::ssize(file_.models)) {
            vox::malformed(N_("its tree names a model that is missing"));
        }
        const Int3 size = file_.models[index].size;
        const std::string_view voxels = file_.models[index].voxels;
        voxels_ += voxels.size() / 4;
        if (voxels_ > max_voxels)
            vox::past_limit(N_("the model is past the limit of {limit} blocks"), max_blocks);

        // A model turns about a corner between voxels, so the sum is done on centres, doubled.
        const Int3 pivot{size.x / 2, size.y / 2, size.z / 2};
        for (std::size_t i = 0; i < voxels.size(); i += 4) {
            const auto byte = [&](int n) { return static_cast<std::uint8_t>(voxels[i + n]); };
            const Int3 centre = (Int3{byte(0), byte(1), byte(2)} - pivot) * 2 + Int3{1, 1, 1};
            const auto [x, y, z] = transform.rotated(centre) + transform.shift * 2;
            if (byte(3) != 0) blocks_.push_back({{x >> 1, z >> 1, -(y >> 1)}, byte(3)});
        }
    }

    const vox::File& file_;
    std::vector<int> path_;
    int visits_ = 0;
    std::size_t voxels_ = 0;
    std::vector<Block> blocks_;
};

Solid solid_from(const vox::File& file) {
    std::vector<Block> blocks = SceneWalker(file).blocks();
    // Where objects overlap, the first one shows from version 200 on, and before that the last.
    if (file.version >= 200) std::ranges::reverse(blocks);
    try {
        const Int3 corner = bounds_of(blocks).low;
        for (Block& block : blocks) block.at = block.at - corner;
        return Solid(blocks, file.palette);
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(error.what());
    }
}

}  // namespace

bool looks_like_vox(std::string_view bytes) {
    // A title may start with the same word, but what follows it here is a small number.
    const std::string_view version = bytes.substr(std::min(bytes.size(), vox::magic.size()), 4);
    return (bytes.starts_with(vox::magic) && (version.size() < 4 || version.back() == '\0')) ||
           vox::is_slab6(bytes);
}

Level read_vox(std::string_view bytes) {
    if (vox::is_slab6(bytes)) {
        throw std::runtime_error(
            tr("this is a SLAB6 model, which shares only its extension with MagicaVoxel's; open it "
               "in vengi, and save it in MagicaVoxel's format"));
    }
    Level level;
    level.set_solid(solid_from(vox::read_chunks(bytes)));
    // The outside of any solid has room for a snake to go round.
    level.starts = {best_start(Board(level)).value()};
    return level;
}

}  // namespace snake3d::snake
