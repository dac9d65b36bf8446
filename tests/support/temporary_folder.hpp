// An empty folder that ends with its test.
#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace snake3d::test {

class TemporaryFolder {
public:
    TemporaryFolder() {
        while (!std::filesystem::create_directory(path_)) path_ = fresh_path();
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() { std::filesystem::remove_all(path_); }

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

private:
    /// With spaces and an accent, as a player's own folder may have.
    static std::filesystem::path fresh_path() {
        return std::filesystem::temp_directory_path() /
               ("snake3d test é " + std::to_string(std::random_device()()));
    }

    std::filesystem::path path_ = fresh_path();
};

}  // namespace snake3d::test
