#include "snake3d/save/progress.hpp"

#include <limits>

#include "snake3d/base/json.hpp"
#include "snake3d/base/translation.hpp"
#include "snake3d/save/document.hpp"

namespace snake3d::save {
namespace {

constexpr Format progress_format{.version = 1, .max_bytes = 16 << 20};

Merit merit_from(const base::Field& json) {
    return json.numbers(-std::numeric_limits<int>::max());
}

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
    for (const auto& item : json.json().items())
        progress[item.key()] = merit_from(json[item.key()]);
    return progress;
}

Progress read_progress(const std::filesystem::path& file) {
    RecordReader reader(file);
    const std::optional<base::Json> document = reader.read(progress_format);
    Progress progress;
    if (!document) return progress;
    reader.attempt([&] {
        const base::Field records = base::Field(*document, "")["records"];
        records.require(records.json().is_object(), tr("records in braces"));
        for (const auto& item : records.json().items()) {
            reader.attempt([&] { progress.emplace(item.key(), merit_from(records[item.key()])); });
        }
    });
    return reader.finish(progress);
}

void write_progress(const std::filesystem::path& file, const Progress& progress) {
    write_document(file, progress_format, {{"records", progress}});
}

}  // namespace snake3d::save
