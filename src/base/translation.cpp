#include "snake3d/base/translation.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace snake3d {
namespace {

Catalogue catalogue_in_use;

std::string filled_in(const std::string& sentence, Placeholders values, Placeholders more = {}) {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Placeholders list : {values, more}) {
        for (const Placeholder& each : list) store.push_back(fmt::arg(each.name, each.value));
    }
    return fmt::vformat(sentence, store);
}

}  // namespace

Placeholder::Placeholder(const char* its_name, std::int64_t number)
    : name(its_name), value(std::to_string(number)) {}

std::string tr(Message message, Placeholders values) {
    const std::string sentence = tr_data(message.english);
    return values.size() == 0 ? sentence : filled_in(sentence, values);
}

std::string tr_n(const char* one, const char* many, std::int64_t count, Placeholders values) {
    const char* const english = count == 1 ? one : many;
    return filled_in(catalogue_in_use ? catalogue_in_use(english, count) : english, values,
                     {{"count", count}});
}

std::string tr_data(std::string_view english) {
    return catalogue_in_use && !english.empty() ? catalogue_in_use(english, 1)
                                                : std::string(english);
}

void set_catalogue(Catalogue catalogue) {
    catalogue_in_use = std::move(catalogue);
}

}  // namespace snake3d
