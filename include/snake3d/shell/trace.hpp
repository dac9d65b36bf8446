// --trace: one JSON object a line. See docs/command-line.md.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <stdexcept>

#include "snake3d/base/json.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::shell {

class Trace {
public:
    /// With no file, nothing is written. Throws if the file cannot be opened.
    explicit Trace(const std::optional<std::filesystem::path>& file) {
        if (!file) return;
        file_.open(*file, std::ios::binary);
        if (!file_) throw std::runtime_error("cannot write the trace to " + base::to_utf8(*file));
    }

    /// `add_fields` fills in the rest of the line, and is called only if there is a file.
    template <class AddFields>
    void write(std::string_view event, AddFields add_fields) {
        if (!file_.is_open()) return;
        base::OrderedJson line{{"event", event}};
        add_fields(line);
        file_ << base::to_text(line) << std::flush;
    }

    void write(std::string_view event) {
        write(event, [](base::OrderedJson&) {});
    }

private:
    std::ofstream file_;
};

}  // namespace snake3d::shell
