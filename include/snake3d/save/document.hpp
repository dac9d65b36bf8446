// The one kind of saved document: a JSON object with a format version.
#pragma once

#include <filesystem>
#include <optional>

#include "snake3d/base/json_fwd.hpp"

namespace snake3d::save {

struct Format {
    int version = 1;  ///< That is written. Every earlier one is read.
    std::size_t max_bytes = 1 << 20;
};

/// Nothing if there is no file. "version" is always there, and a number. Throws DamagedFile, or
/// std::runtime_error if the file cannot be read or is from a newer version.
std::optional<base::Json> read_document(const std::filesystem::path& file, Format format);

void write_document(const std::filesystem::path& file, Format format, base::Json document);

}  // namespace snake3d::save
