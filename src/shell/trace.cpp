#include "snake3d/shell/trace.hpp"

#include "snake3d/base/json.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::shell {

Trace::Trace(const std::optional<std::filesystem::path>& file) {
    if (!file) return;
    file_.open(*file, std::ios::binary);
    if (!file_) throw std::runtime_error("cannot write the trace to " + base::to_utf8(*file));
}

void Trace::write(std::string_view event, const std::function<void(TraceFields&)>& add_fields) {
    if (!file_.is_open()) return;
    TraceFields fields{{"/event", event}};
    if (add_fields) add_fields(fields);
    base::OrderedJson line;
    for (const TraceField& field : fields) {
        base::OrderedJson& place = line[base::OrderedJson::json_pointer(field.pointer)];
        std::visit([&](const auto& value) { place = value; }, field.value);
    }
    file_ << base::to_text(line) << std::flush;
}

}  // namespace snake3d::shell
