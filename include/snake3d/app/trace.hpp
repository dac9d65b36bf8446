// --trace: one JSON object a line. See docs/command-line.md.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string_view>

namespace snake3d::app {

class Trace {
public:
    /// With no file, nothing is written. Throws if the file cannot be opened.
    explicit Trace(const std::optional<std::filesystem::path>& file);

    /// `fields` returns the rest of the object, and is called only if there is a file.
    template <class Fields>
    void write(std::string_view event, Fields fields) {
        if (file_.is_open()) write_line(event, fields());
    }

    void write(std::string_view event) {
        write(event, [] { return std::string_view{}; });
    }

private:
    void write_line(std::string_view event, std::string_view fields);

    std::ofstream file_;
};

}  // namespace snake3d::app
