// What the standard library lacks. Each system implements this and default_folders().
#pragma once

#include <cerrno>
#include <ctime>
#include <filesystem>
#include <system_error>

#include "snake3d/save/file.hpp"

namespace snake3d::save::os {

enum class Access : std::uint8_t { read, create_new, lock };

// These throw std::system_error.
OpenFile open(const std::filesystem::path& path, Access access);
/// Returns once the file's bytes are on the disk.
void sync(std::FILE* file);
/// Renames in one step, over any file at `to`, in a way that outlasts a power cut.
void replace(const std::filesystem::path& from, const std::filesystem::path& to);

enum class Wait : bool { no, yes };

/// Takes an exclusive lock, which ends with the file or the process. False if another holds it. A
/// file system that has no locks gives true: saving without one is better than not saving.
bool lock(std::FILE* file, Wait wait);

std::tm local_time();

[[noreturn]] inline void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

}  // namespace snake3d::save::os
