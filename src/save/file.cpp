#include "snake3d/save/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

#include "os/os.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/base/translation.hpp"

namespace snake3d::save {
namespace {

namespace fs = std::filesystem;

/// Runs `action`, turning any failure into one sentence such as "cannot read a.json: <cause>".
template <class Action>
auto attempt(Message failure, const fs::path& path, Action action) {
    std::string cause;
    try {
        return action();
    } catch (const std::system_error& error) {
        cause = error.code().message();
    } catch (const std::runtime_error& error) {
        cause = error.what();
    }
    throw std::runtime_error(
        tr(failure, {{"file", base::printable(base::to_utf8(path))}, {"cause", cause}}));
}

void require_ordinary(const fs::file_status& status) {
    if (fs::is_directory(status)) throw std::runtime_error(tr("it is a folder"));
    if (fs::is_other(status)) throw std::runtime_error(tr("it is a device or a pipe, not a file"));
}

/// Where a chain of links ends, even if nothing is there yet.
fs::path follow_links(const fs::path& path) {
    fs::path target = fs::absolute(path);
    for (int links = 0; fs::is_symlink(target); ++links) {
        if (links == 40) throw std::runtime_error(tr("its symbolic links form a loop"));
        target = target.parent_path() / fs::read_symlink(target);
    }
    return target;
}

std::string formatted_time(const char* format) {
    const std::tm now = os::local_time();
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &now)};
}

OpenFile lock(const fs::path& path, os::Wait wait) {
    return attempt(N_("cannot write in {file}: {cause}"), path.parent_path(), [&] {
        fs::create_directories(path.parent_path());
        OpenFile file = os::open(path, os::Access::lock);
        return os::lock(file.get(), wait) ? std::move(file) : nullptr;
    });
}

/// A new file that is removed again, unless it has been renamed by then.
struct Temporary {
    fs::path path;
    OpenFile file = os::open(path, os::Access::create_new);

    ~Temporary() {
        file.reset();
        std::error_code ignored;
        fs::remove(path, ignored);
    }
};

}  // namespace

DamagedFile::DamagedFile(const fs::path& file, std::string_view cause)
    : std::runtime_error(tr("{file} is damaged ({cause})",
                            {{"file", base::to_utf8(file.filename())}, {"cause", cause}})) {}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    return attempt(N_("cannot read {file}: {cause}"), path, [&] {
        const auto require_within_limit = [&](std::uintmax_t size) {
            if (size <= max_bytes) return;
            throw std::runtime_error(tr_n("it is larger than {count} byte",
                                          "it is larger than {count} bytes", max_bytes));
        };
        require_ordinary(fs::status(path));
        require_within_limit(fs::file_size(path));

        const OpenFile file = os::open(path, os::Access::read);
        std::string bytes;
        std::array<char, 16384> block{};
        while (std::feof(file.get()) == 0) {
            bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
            if (std::ferror(file.get()) != 0) os::throw_errno();
            require_within_limit(bytes.size());
        }
        return bytes;
    });
}

bool is_missing(const fs::path& path) {
    std::error_code ignored;
    return fs::status(path, ignored).type() == fs::file_type::not_found;
}

void write_file(const fs::path& path, std::string_view bytes,
                const std::function<void(SaveStage)>& reached) {
    attempt(N_("cannot write {file}: {cause}"), path, [&] {
        const fs::file_status old = fs::status(path);
        require_ordinary(old);
        if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
            throw std::runtime_error(tr("it is read-only"));
        }
        const fs::path target = follow_links(path);
        fs::create_directories(target.parent_path());

        Temporary temporary{target.parent_path() / (".snake3d-" + fresh_name() + ".tmp")};
        std::FILE* const file = temporary.file.get();
        std::error_code ignored;  // Some file systems have no permissions.
        if (fs::exists(old)) fs::permissions(temporary.path, old.permissions(), ignored);
        if (reached) reached(SaveStage::created);

        const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
        if (!whole || std::fflush(file) != 0) os::throw_errno();
        if (reached) reached(SaveStage::written);

        os::sync(file);
        temporary.file.reset();
        if (reached) reached(SaveStage::synced);

        os::replace(temporary.path, target);
    });
}

fs::path set_aside(const fs::path& path) {
    return attempt(N_("cannot set aside the damaged {file}: {cause}"), path, [&] {
        const fs::path target = follow_links(path);
        for (int number = 1;; ++number) {
            fs::path aside = target;
            aside += fmt::format(".damaged-{}", number);
            if (fs::exists(fs::symlink_status(aside))) continue;
            os::replace(target, aside);
            return aside;
        }
    });
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = base::to_utf8(entry.path().filename());
        if (name.starts_with('.') || name.ends_with('~')) continue;
        if (entry.is_regular_file(ignored)) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

base::Date today() {
    return base::parse_date(formatted_time("%Y-%m-%d")).value();
}

base::Duration time_to_midnight() {
    const std::tm now = os::local_time();
    std::tm midnight{
        .tm_mday = now.tm_mday + 1, .tm_mon = now.tm_mon, .tm_year = now.tm_year, .tm_isdst = -1};
    return std::chrono::seconds(
        std::max<std::time_t>(std::mktime(&midnight) - std::time(nullptr), 1));
}

std::string fresh_name() {
    return fmt::format("{}-{:06x}", formatted_time("%Y-%m-%d-%H%M%S"),
                       std::random_device()() & 0xFFFFFF);
}

OpenFile lock_folder(const fs::path& folder) {
    return lock(folder / ".lock", os::Wait::yes);
}

OpenFile try_to_lock(const fs::path& file) {
    return lock(file, os::Wait::no);
}

}  // namespace snake3d::save
