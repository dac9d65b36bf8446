#include "vox_file.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <utility>

namespace snake3d::snake::vox {
namespace {

constexpr int max_nodes = 100'000;
constexpr int max_shift = 1'000'000;

using Dictionary = std::map<std::string_view, std::string_view>;

/// Takes values from the front of some bytes.
class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest_(bytes) {}

    bool at_end() const { return rest_.empty(); }

    std::string_view bytes(std::uint64_t count) {
        if (count > rest_.size()) throw std::runtime_error(tr("the model is cut short"));
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::uint32_t count() {
        std::uint32_t value = 0;
        int shift = -8;
        for (const std::uint8_t byte : bytes(4)) value |= std::uint32_t{byte} << (shift += 8);
        return value;
    }

    int number() { return static_cast<int>(count()); }

    /// With only the keys that matter here, so that a long one costs no memory.
    Dictionary dictionary() {
        Dictionary entries;
        for (std::uint32_t left = count(); left > 0; --left) {
            const std::string_view key = bytes(count());
            const std::string_view value = bytes(count());
            if (key == "_hidden" || key == "_r" || key == "_t") entries[key] = value;
        }
        return entries;
    }

private:
    std::string_view rest_;
};

/// Takes a number from the front of a dictionary's value.
int take_number(std::string_view& text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || number < -max_shift || number > max_shift) {
        malformed(N_("a transform has a bad number"));
    }
    text.remove_prefix(end - text.data());
    return number;
}

/// Two bits give the column of the first row's entry, two the second's, and three the signs.
std::array<Int3, 3> rotation_from(int bits) {
    const int first = bits & 3;
    const int second = bits >> 2 & 3;
    if (first == 3 || second == 3 || first == second) malformed(N_("a rotation is not valid"));
    const auto row = [&](int column, int sign_bit) {
        return Transform().rows[column] * ((bits >> sign_bit & 1) != 0 ? -1 : 1);
    };
    return {row(first, 4), row(second, 5), row(3 - first - second, 6)};
}

void read_transform(Cursor& chunk, Node& node) {
    node.children = {chunk.number()};
    chunk.number();  // Reserved.
    node.layer = chunk.number();
    if (chunk.count() == 0) return;
    Dictionary frame = chunk.dictionary();
    if (frame.contains("_r")) node.transform.rows = rotation_from(take_number(frame["_r"]));
    if (frame.contains("_t")) {
        std::string_view& text = frame["_t"];
        node.transform.shift = {take_number(text), take_number(text), take_number(text)};
    }
}

void read_node(std::string_view kind, Cursor& chunk, File& file) {
    const int id = chunk.number();
    Node node{.hidden = chunk.dictionary()["_hidden"] == "1"};
    if (kind == "nTRN") {
        read_transform(chunk, node);
    } else if (kind == "nGRP") {
        for (auto left = chunk.count(); left > 0; --left) node.children.push_back(chunk.number());
    } else if (chunk.count() > 0) {
        node.model = chunk.number();  // Any others are later frames of an animation.
    }
    if (!file.nodes.emplace(id, std::move(node)).second) malformed(N_("two nodes have one number"));
    if (std::ssize(file.nodes) > max_nodes)
        past_limit(N_("the model is past the limit of {limit} nodes"), max_nodes);
}

/// Colour i is entry i - 1, as 0 means no voxel.
void read_palette(Cursor& chunk, std::vector<std::uint32_t>& palette) {
    for (std::size_t i = 1; i < palette.size(); ++i) {
        const std::uint32_t abgr = chunk.count();
        palette[i] = (abgr & 0xFF) << 16 | (abgr & 0xFF00) | (abgr >> 16 & 0xFF);
    }
}

/// The web-safe colours from white down, without black; then ramps of red, green, blue and grey.
std::vector<std::uint32_t> default_palette() {
    std::vector<std::uint32_t> palette{0};
    for (std::uint32_t i = 215; i > 0; --i) {
        palette.push_back(0x33 * (i / 36 << 16 | i / 6 % 6 << 8 | i % 6));
    }
    for (const std::uint32_t hue : {0x110000U, 0x001100U, 0x000011U, 0x111111U}) {
        for (std::uint32_t level = 14; level > 0; --level) {
            if (level % 3 != 0) palette.push_back(hue * level);
        }
    }
    return palette;
}

Int3 read_size(Cursor& chunk) {
    const Int3 size{chunk.number(), chunk.number(), chunk.number()};
    if (std::min({size.x, size.y, size.z}) < 0 || std::max({size.x, size.y, size.z}) > max_shift) {
        malformed(N_("a size is not valid"));
    }
    return size;
}

}  // namespace

void malformed(Message cause) {
    throw std::runtime_error(tr("the model is malformed: {cause}", {{"cause", tr(cause)}}));
}

void past_limit(Message cause, int limit) {
    throw std::runtime_error(tr(cause, {{"limit", limit}}));
}

bool is_slab6(std::string_view bytes) {
    constexpr std::size_t sides_and_palette = 3 * 4 + 3 * 256;
    if (bytes.size() <= sides_and_palette) return false;
    Cursor sides(bytes);
    const double volume = 1.0 * sides.count() * sides.count() * sides.count();
    return volume == static_cast<double>(bytes.size() - sides_and_palette);
}

File read_chunks(std::string_view bytes) {
    Cursor whole(bytes);
    whole.bytes(magic.size());
    const int version = whole.number();
    if (whole.bytes(4) != "MAIN") malformed(N_("it has no MAIN chunk"));
    const std::uint32_t own_size = whole.count();
    const std::uint32_t children_size = whole.count();
    whole.bytes(own_size);

    File file{.version = version, .palette = default_palette()};
    std::optional<Int3> size;
    for (Cursor chunks(whole.bytes(children_size)); !chunks.at_end();) {
        const std::string_view kind = chunks.bytes(4);
        const std::uint32_t content_size = chunks.count();
        const std::uint32_t nested_size = chunks.count();
        Cursor chunk(chunks.bytes(content_size));
        chunks.bytes(nested_size);
        if (kind == "SIZE") {
            size = read_size(chunk);
        } else if (kind == "XYZI") {
            if (!size) malformed(N_("voxels come before their size"));
            file.models.push_back({*size, chunk.bytes(std::uint64_t{4} * chunk.count())});
        } else if (kind == "TDCZ") {
            throw std::runtime_error(
                tr("the model's voxels are compressed, as only Teardown does; open it in vengi, "
                   "and save it again as a plain .vox file"));
        } else if (kind == "RGBA") {
            read_palette(chunk, file.palette);
        } else if (kind == "LAYR") {
            const int layer = chunk.number();
            if (chunk.dictionary()["_hidden"] == "1") file.hidden_layers.insert(layer);
        } else if (kind == "nTRN" || kind == "nGRP" || kind == "nSHP") {
            read_node(kind, chunk, file);
        }
    }
    return file;
}

}  // namespace snake3d::snake::vox
