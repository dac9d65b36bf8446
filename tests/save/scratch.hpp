// A fixture with an empty folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "snake3d/base/json.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/save/folders.hpp"
#include "snake3d/save/scores.hpp"
#include "support/temporary_folder.hpp"

namespace snake3d::save {

namespace fs = std::filesystem;

inline const TableId classic{"snake", R"({"mode":"classic"})"};

class Scratch : public testing::Test {
protected:
    const test::TemporaryFolder temporary;
    const fs::path root = temporary.path();
    const Folders folders{root / "config", root / "data"};
};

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
