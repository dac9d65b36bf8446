// A JSON object with a format version: what settings.json and scores.json have in common.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "snake3d/save/file.hpp"

namespace snake3d::save {

using Json = nlohmann::json;

/// Nothing if there is no file. Keys come back in lower case. Throws DamagedFile, or
/// std::runtime_error if the file cannot be read or is from a newer version.
std::optional<Json> read_document(const std::filesystem::path& file, std::size_t max_bytes);
void write_document(const std::filesystem::path& file, Json document);

/// `value` if it is a whole number from `min` to `max`.
std::optional<int> whole_number(const Json& value, int min, int max);

}  // namespace snake3d::save
