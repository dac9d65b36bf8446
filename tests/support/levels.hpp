// Every built-in level of a collection, read.
#pragma once

#include <string>
#include <vector>

#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/level_reader.hpp"

namespace snake3d::snake {

struct BuiltinLevel {
    std::string name;
    Level level;
};

inline std::vector<BuiltinLevel> builtin_levels(Collection collection = Collection::mazes) {
    std::vector<BuiltinLevel> levels;
    for (const auto& [name, text] : builtin_files(collection)) {
        levels.push_back({name, read_level(text)});
    }
    return levels;
}

}  // namespace snake3d::snake
