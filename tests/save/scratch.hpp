// A fixture with an empty folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "snake3d/save/file.hpp"
#include "snake3d/save/folders.hpp"

namespace snake3d::save {

namespace fs = std::filesystem;

class Scratch : public testing::Test {
protected:
    Scratch() { fs::create_directory(root); }
    ~Scratch() override { fs::remove_all(root); }

    const fs::path root = fs::temp_directory_path() / ("snake3d test é " + fresh_name());
    const Folders folders{root / "config", root / "data"};
};

inline std::string contents(const fs::path& file) {
    return read_file(file, 1 << 24);
}

inline std::set<std::string> names_in(const fs::path& folder) {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder)) names.insert(entry.path().filename());
    return names;
}

/// Matches a function that throws an `Error` with `words` in its message.
template <class Error = std::runtime_error>
auto fails_with(const std::string& words) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

}  // namespace snake3d::save
