#include "document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "snake3d/base/text.hpp"

namespace snake3d::save {
namespace {

namespace fs = std::filesystem;

constexpr int format_version = 1;
constexpr int max_depth = 16;  // Copying or writing JSON recurses.

Json parse(const fs::path& file, const std::string& text) {
    try {
        return Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::parse_error& error) {
        const std::string_view before = std::string_view(text).substr(0, error.byte - 1);
        throw DamagedFile(file,
                          fmt::format("line {} is not JSON", std::ranges::count(before, '\n') + 1));
    } catch (const Json::out_of_range&) {
        throw DamagedFile(file, "a number is too large");
    }
}

void lower_keys(const fs::path& file, Json& value, int depth) {
    if (!value.is_structured()) return;
    if (depth > max_depth) throw DamagedFile(file, "it is nested too deeply");
    for (Json& part : value) lower_keys(file, part, depth + 1);
    if (!value.is_object()) return;
    Json lowered = Json::object();
    for (const auto& item : value.items()) {
        lowered[base::lower_case(item.key())] = std::move(item.value());
    }
    value = std::move(lowered);
}

}  // namespace

std::optional<Json> read_document(const fs::path& file, std::size_t max_bytes) {
    if (is_missing(file)) return std::nullopt;
    Json document = parse(file, read_file(file, max_bytes));
    if (!document.is_object()) throw DamagedFile(file, "it is not a JSON object");
    lower_keys(file, document, 0);

    const Json version = document.value("version", Json(format_version));
    if (version.is_number() && version.get<double>() > format_version) {
        throw std::runtime_error(
            fmt::format("{} is from a newer version of the game", base::to_utf8(file.filename())));
    }
    if (version != format_version && version != std::to_string(format_version)) {
        throw DamagedFile(file, "its version is not a number from 1");
    }
    document.erase("version");
    return document;
}

void write_document(const fs::path& file, Json document) {
    document["version"] = format_version;
    write_file(file, document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

std::optional<int> whole_number(const Json& value, int min, int max) {
    if (!value.is_number()) return std::nullopt;
    const auto number = value.get<double>();
    if (number < min || number > max || number != std::floor(number)) return std::nullopt;
    return static_cast<int>(number);
}

}  // namespace snake3d::save
