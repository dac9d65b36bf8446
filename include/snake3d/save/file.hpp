// Whole files, read and written safely. Each failure is a std::runtime_error naming the file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "snake3d/base/time.hpp"

namespace snake3d::save {

/// The file could be read, but makes no sense.
struct DamagedFile : std::runtime_error {
    using std::runtime_error::runtime_error;
    DamagedFile(const std::filesystem::path& file, std::string_view cause);
};

/// So is this one, but some of it is sound.
template <class Content>
struct PartlyDamagedFile : DamagedFile {
    PartlyDamagedFile(const DamagedFile& damage, Content rest)
        : DamagedFile(damage), sound(std::move(rest)) {}
    Content sound;
};

/// Refuses a folder, a device, a pipe or an oversize file without opening it.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// True only if there is certainly no such file: one that may not be looked at is not missing.
bool is_missing(const std::filesystem::path& path);

/// What has happened to the temporary file; renaming it is all that remains after `synced`.
enum class SaveStage : std::uint8_t { created, written, synced };

/// Leaves either the old file or the new one whole, whatever happens, and throws only while the
/// old one stands. Creates folders and follows symbolic links. `reached` is told of each stage.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                const std::function<void(SaveStage)>& reached = {});

/// Renames a file to a name that is free, such as scores.json.damaged-1, and returns that.
std::filesystem::path set_aside(const std::filesystem::path& path);

/// The files in a folder, in name order, hidden ones and backups aside. None if it is no folder.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// By the local clock.
base::Date today();
base::Duration time_to_midnight();

/// The time and a random number, such as "2027-01-02-153000-9f3a61", to name a new file.
std::string fresh_name();

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// Waits until no other copy of the game holds `folder`, and holds it until the result is closed.
[[nodiscard]] OpenFile lock_folder(const std::filesystem::path& folder);

/// Holds `file` until the result is closed. Null if another copy of the game holds it.
[[nodiscard]] OpenFile try_to_lock(const std::filesystem::path& file);

}  // namespace snake3d::save
