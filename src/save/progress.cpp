#include "snake3d/save/progress.hpp"

#include <limits>

#include "snake3d/base/json.hpp"
#include "snake3d/base/translation.hpp"
#include "snake3d/save/document.hpp"
#include "snake3d/save/file.hpp"

namespace snake3d::save {
namespace {

constexpr Format progress_format{.version = 1, .max_bytes = 16 << 20};

}  // namespace

bool improve(Progress& progress, const Progress& records) {
    bool improved = false;
    for (const auto& [name, merit] : records) {
        if (progress[name] >= merit) continue;
        progress[name] = merit;
        improved = true;
    }
    return improved;
}

Progress progress_from(const base::Field& json) {
    json.require(json.json().is_object(), tr("records in braces"));
    Progress progress;
    for (const auto& item : json.json().items()) {
        progress[item.key()] = json[item.key()].numbers(-std::numeric_limits<int>::max());
    }
    return progress;
}

Progress read_progress(const std::filesystem::path& file) {
    const std::optional<base::Json> document = read_document(file, progress_format);
    try {
        return document ? progress_from(base::Field(*document, "")["records"]) : Progress{};
    } catch (const base::BadValue& error) {
        throw DamagedFile(file, error.what());
    }
}

void write_progress(const std::filesystem::path& file, const Progress& progress) {
    write_document(file, progress_format, {{"records", progress}});
}

}  // namespace snake3d::save
