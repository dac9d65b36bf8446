#include "snake3d/save/document.hpp"

#include "snake3d/base/json.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/base/translation.hpp"

namespace snake3d::save {

using base::Json;

std::optional<Json> read_document(const std::filesystem::path& file, Format format) {
    if (is_missing(file)) return std::nullopt;
    try {
        Json document = base::parse_json(read_file(file, format.max_bytes),
                                         base::to_utf8(file.filename()), {format.version});
        if (!document.is_object()) throw DamagedFile(file, tr("it is not a JSON object"));
        if (document.value("version", Json("1")) == "1") document["version"] = 1;
        base::Field(document, "")["version"].number(1, format.version);
        return document;
    } catch (const base::BadJson& error) {
        throw DamagedFile(error.what());
    } catch (const base::BadValue& error) {
        throw DamagedFile(file, error.what());
    }
}

std::optional<Json> RecordReader::read(Format format) {
    try {
        return read_document(file_, format);
    } catch (const DamagedFile& damage) {
        damage_ = damage;
        return base::salvage_json(read_file(file_, format.max_bytes));
    }
}

void RecordReader::attempt(const std::function<void()>& read_record) {
    try {
        read_record();
    } catch (const base::BadValue& error) {
        if (!damage_) damage_.emplace(file_, error.what());
    }
}

void write_document(const std::filesystem::path& file, Format format, const Json& document) {
    // The version comes first, so that a file that is cut short still has it.
    base::OrderedJson versioned{{"version", format.version}};
    versioned.update(document);
    const std::string text = base::to_text(versioned, 2);
    if (text.size() > format.max_bytes) {
        throw std::runtime_error(
            tr("{file} would be too large", {{"file", base::to_utf8(file.filename())}}));
    }
    write_file(file, text);
}

}  // namespace snake3d::save
