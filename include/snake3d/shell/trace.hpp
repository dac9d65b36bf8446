// --trace: one JSON object a line. See docs/command-line.md.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace snake3d::shell {

struct TraceField {
    using Numbers = std::vector<int>;

    std::string pointer;  ///< A JSON pointer, such as "/items/0/kind".
    std::variant<std::int64_t, std::uint64_t, std::string_view, Numbers, std::vector<Numbers>>
        value;
};
using TraceFields = std::vector<TraceField>;

class Trace {
public:
    /// With no file, nothing is written. Throws if the file cannot be opened.
    explicit Trace(const std::optional<std::filesystem::path>& file);

    /// `add_fields` fills in the rest of the line, and is called only if there is a file.
    void write(std::string_view event, const std::function<void(TraceFields&)>& add_fields = {});

private:
    std::ofstream file_;
};

}  // namespace snake3d::shell
