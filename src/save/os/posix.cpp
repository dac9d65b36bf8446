#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "os.hpp"
#include "snake3d/save/folders.hpp"

namespace snake3d::save {
namespace {

namespace fs = std::filesystem;

/// The folder that a variable names, or the usual one in the home folder. As the XDG rules say,
/// an empty or relative value counts as unset.
fs::path folder_from(const char* variable, const char* in_home) {
    const auto is_set = [](const char* value) { return value != nullptr && value[0] == '/'; };
    if (const char* value = std::getenv(variable); is_set(value)) return value;
    if (const char* home = std::getenv("HOME"); is_set(home)) return fs::path(home) / in_home;
    if (const passwd* user = getpwuid(getuid())) return fs::path(user->pw_dir) / in_home;
    throw std::runtime_error("there is no home folder to keep scores in: set HOME");
}

}  // namespace

Folders default_folders() {
#ifdef __APPLE__
    const char* const config = "Library/Application Support";
    const char* const data = config;
#else
    const char* const config = ".config";
    const char* const data = ".local/share";
#endif
    return {folder_from("XDG_CONFIG_HOME", config) / "snake3d",
            folder_from("XDG_DATA_HOME", data) / "snake3d"};
}

OpenFile os::open(const fs::path& path, Access access) {
    constexpr std::array modes{"rb", "wbx", "ab"};
    OpenFile file(std::fopen(path.c_str(), modes.at(static_cast<int>(access))));
    if (!file) throw_errno();
    return file;
}

void os::sync(std::FILE* file) {
#ifdef F_FULLFSYNC
    // On macOS fsync leaves the bytes in the drive's cache. Not every file system can do better.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return;
#endif
    if (fsync(fileno(file)) != 0) throw_errno();
}

void os::replace(const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
    // The new file now stands, so a folder that cannot be synced is no failure.
    const int folder = ::open(to.parent_path().c_str(), O_RDONLY | O_DIRECTORY);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

bool os::lock(std::FILE* file, Wait wait) {
    while (flock(fileno(file), wait == Wait::yes ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
        if (errno != EINTR) return errno != EWOULDBLOCK;
    }
    return true;
}

std::tm os::local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm time{};
    localtime_r(&now, &time);
    return time;
}

}  // namespace snake3d::save
