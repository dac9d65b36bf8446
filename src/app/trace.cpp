#include "snake3d/app/trace.hpp"

#include <stdexcept>

#include "snake3d/base/text.hpp"

namespace snake3d::app {

Trace::Trace(const std::optional<std::filesystem::path>& file) {
    if (!file) return;
    file_.open(*file, std::ios::binary);
    if (!file_) throw std::runtime_error("cannot write the trace to " + base::to_utf8(*file));
}

void Trace::write_line(std::string_view event, std::string_view fields) {
    std::string line = R"({"event":")";
    line.append(event).append(fields.empty() ? "\"" : "\",").append(fields).append("}\n");
    file_ << line << std::flush;
}

}  // namespace snake3d::app
