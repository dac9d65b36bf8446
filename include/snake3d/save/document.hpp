// The one kind of saved document: a JSON object with a format version.
#pragma once

#include <filesystem>
#include <optional>

#include "snake3d/base/json_fwd.hpp"
#include "snake3d/save/file.hpp"

namespace snake3d::save {

struct Format {
    int version = 1;  ///< That is written. Every earlier one is read.
    std::size_t max_bytes = 1 << 20;
};

/// Nothing if there is no file. "version" is always there, and a number. Throws DamagedFile, or
/// std::runtime_error if the file cannot be read or is from a newer version.
std::optional<base::Json> read_document(const std::filesystem::path& file, Format format);

/// Reads a document that is a list of records, of which a bad one costs only itself.
class RecordReader {
public:
    explicit RecordReader(std::filesystem::path file) : file_(std::move(file)) {}

    /// As read_document, but of a damaged file it gives what is still sound.
    std::optional<base::Json> read(Format format);
    /// Notes what `read_record` finds wrong, and goes on.
    void attempt(const std::function<void()>& read_record);
    /// Throws PartlyDamagedFile if anything was wrong.
    template <class Content>
    Content finish(Content content) const {
        if (damage_) throw PartlyDamagedFile(*damage_, std::move(content));
        return content;
    }

private:
    std::filesystem::path file_;
    std::optional<DamagedFile> damage_;
};

void write_document(const std::filesystem::path& file, Format format, const base::Json& document);

}  // namespace snake3d::save
