#include "snake3d/snake/play/files.hpp"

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
        throw std::runtime_error(
            tr("{file}: {cause}", {{"file", base::to_utf8(file)}, {"cause", error.what()}}));
    }
}

Level read_level_file(const path& file) {
    Level level = read_named(file, max_level_bytes, read_level);
    if (level.title.empty()) level.title = base::printable(base::to_utf8(file.stem()));
    return level;
}

std::string start_of(const path& file) {
    std::error_code error;
    if (!is_regular_file(file, error)) return {};
    std::string start(title_bytes, ' ');
    std::ifstream stream(file, std::ios::binary);
    start.resize(stream.read(start.data(), std::ssize(start)).gcount());
    return start;
}

}  // namespace

bool is_replay_file(const path& file) {
    return looks_like_replay(start_of(file));
}

std::string title_of(const std::string& name_or_file) {
    if (const auto builtin = builtin_file(name_or_file)) return read_title(builtin->text);
    const path file = base::to_path(name_or_file);
    const std::string title = read_title(start_of(file));
    return title.empty() ? base::printable(base::to_utf8(file.stem())) : title;
}

LevelOrReplay load_file(const path& file) {
    if (is_replay_file(file)) return load_replay(file);
    return read_level_file(file);
}

Replay load_replay(const path& file, const std::function<void(int, int)>& report) {
    return read_named(file, max_replay_bytes,
                      [&](std::string_view text) { return read_replay_reporting(text, report); });
}

Level load_level(const std::string& name_or_file) {
    if (auto level = builtin_level(name_or_file)) return *level;
    const path file = base::to_path(name_or_file);
    if (!save::is_missing(file)) return read_level_file(file);

    std::vector<std::string> names;
    for (const Collection collection : {Collection::mazes, Collection::worlds}) {
        for (const BuiltinFile& builtin : builtin_files(collection)) names.push_back(builtin.name);
    }
    throw std::runtime_error(tr(
        "there is no level file or built-in level named {name}; those are {names}, and journey-N",
        {{"name", name_or_file}, {"names", base::joined(names)}}));
}

bool is_level_there(const std::string& name_or_file) {
    return builtin_file(name_or_file) || !save::is_missing(base::to_path(name_or_file));
}

}  // namespace snake3d::snake
