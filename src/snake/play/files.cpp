#include "snake3d/snake/play/files.hpp"

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>

#include "snake3d/base/text.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/level_reader.hpp"

namespace snake3d::snake {
namespace {

using std::filesystem::path;

template <class Read>
auto read_named(const path& file, std::size_t limit, Read read) {
    const std::string text = save::read_file(file, limit);
    try {
        return read(text);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(base::to_utf8(file) + ": " + error.what());
    }
}

Level read_level_file(const path& file) {
    Level level = read_named(file, max_level_bytes, read_level);
    if (level.title.empty()) level.title = base::printable(base::to_utf8(file.stem()));
    return level;
}

/// Looks only at the start, so that a huge file is refused as a level without being read.
bool is_replay_file(const path& file) {
    std::error_code error;
    if (!is_regular_file(file, error)) return false;
    std::string start(4096, ' ');
    std::ifstream stream(file, std::ios::binary);
    start.resize(stream.read(start.data(), std::ssize(start)).gcount());
    return looks_like_replay(start);
}

}  // namespace

LevelOrReplay load_file(const path& file) {
    if (is_replay_file(file)) return load_replay(file);
    return read_level_file(file);
}

Replay load_replay(const path& file) {
    return read_named(file, max_replay_bytes, read_replay);
}

Level load_level(const std::string& name_or_file) {
    if (auto level = builtin_level(name_or_file)) return *level;
    const path file = base::to_path(name_or_file);
    if (!save::is_missing(file)) return read_level_file(file);

    std::string names;
    for (const Collection collection : {Collection::mazes, Collection::worlds}) {
        for (const BuiltinFile& builtin : builtin_files(collection)) names += builtin.name + ", ";
    }
    throw std::runtime_error(
        fmt::format("there is no level file or built-in level named {}; those are {}and journey-N",
                    name_or_file, names));
}

bool is_level_there(const std::string& name_or_file) {
    return builtin_file(name_or_file) || !save::is_missing(base::to_path(name_or_file));
}

}  // namespace snake3d::snake
