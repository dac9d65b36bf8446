#include "snake3d/snake/formats/builtin_levels.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "snake3d/assets/assets.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/formats/level_reader.hpp"

namespace snake3d::snake {

std::vector<BuiltinFile> builtin_files(Collection collection) {
    constexpr std::array<std::string_view, 3> folders{"resources/levels/", "resources/worlds/",
                                                      "resources/journey/"};
    const std::string_view folder = folders.at(static_cast<int>(collection));
    std::vector<BuiltinFile> files;
    for (const assets::Asset& asset : assets::all()) {
        if (!asset.name.starts_with(folder) || !asset.name.ends_with(".txt")) continue;
        const std::string_view file = asset.name.substr(folder.size());  // 01-name.txt
        const std::string_view stem = file.substr(0, file.find('.'));
        files.push_back({collection == Collection::journey
                             ? fmt::format("journey-{}", std::stoi(std::string(stem)))
                             : std::string(stem.substr(stem.find('-') + 1)),
                         asset.bytes});
    }
    return files;
}

std::optional<BuiltinFile> builtin_file(std::string_view name) {
    const std::string wanted = base::lower_case(name);
    for (const Collection collection :
         {Collection::mazes, Collection::worlds, Collection::journey}) {
        int number = 0;
        for (BuiltinFile& file : builtin_files(collection)) {
            ++number;
            const bool by_number =
                collection == Collection::mazes &&
                (wanted == fmt::format("{}", number) || wanted == fmt::format("{:02}", number));
            if (wanted == file.name || by_number) return std::move(file);
        }
    }
    return std::nullopt;
}

std::optional<Level> builtin_level(std::string_view name) {
    const auto file = builtin_file(name);
    return file ? std::optional(read_level(file->text)) : std::nullopt;
}

}  // namespace snake3d::snake
