#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <array>

#include "os.hpp"
#include "snake3d/save/folders.hpp"

namespace snake3d::save {

namespace fs = std::filesystem;

Folders default_folders() {
    const wchar_t* const roaming = _wgetenv(L"APPDATA");
    if (roaming == nullptr || !fs::path(roaming).is_absolute()) {
        throw std::runtime_error("there is no folder to keep scores in: set APPDATA");
    }
    const fs::path folder = fs::path(roaming) / "snake3d";
    return {folder, folder};
}

OpenFile os::open(const fs::path& path, Access access) {
    constexpr std::array flags{_O_RDONLY, _O_WRONLY | _O_CREAT | _O_EXCL, _O_WRONLY | _O_CREAT};
    const int descriptor =
        _wopen(path.c_str(), flags.at(static_cast<int>(access)) | _O_BINARY, _S_IREAD | _S_IWRITE);
    if (descriptor < 0) throw_errno();
    OpenFile file(_fdopen(descriptor, access == Access::read ? "rb" : "wb"));
    if (!file) {
        _close(descriptor);
        throw_errno();
    }
    return file;
}

void os::sync(std::FILE* file) {
    if (_commit(_fileno(file)) != 0) throw_errno();
}

void os::replace(const fs::path& from, const fs::path& to) {
    // A virus scanner or another copy may have the old file open for a moment.
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries_left = 20; !MoveFileExW(from.c_str(), to.c_str(), flags); --tries_left) {
        if (tries_left == 0) {
            throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
        }
        Sleep(25);
    }
}

bool os::lock(std::FILE* file, Wait wait) {
    OVERLAPPED at_start{};
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    const DWORD flags =
        LOCKFILE_EXCLUSIVE_LOCK | (wait == Wait::yes ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx(handle, flags, 0, 1, 0, &at_start) || GetLastError() != ERROR_LOCK_VIOLATION;
}

std::tm os::local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm time{};
    localtime_s(&time, &now);
    return time;
}

}  // namespace snake3d::save
