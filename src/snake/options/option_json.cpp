#include "snake3d/snake/options/option_json.hpp"

#include "snake3d/base/json.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::snake {
namespace {

base::Json json_of(Option::Kind kind, const base::Value& value) {
    if (kind == Option::Kind::twists)
        return names_of(with_options({}, {{"twists", value.text}}).twists);
    if (kind == Option::Kind::level) {
        // JSON holds only UTF-8, so any other file name is a list of its bytes.
        if (base::encode(base::decode(value.text)) == value.text) return value.text;
        return std::vector<std::uint8_t>(value.text.begin(), value.text.end());
    }
    if (value.is_none()) return nullptr;
    if (kind == Option::Kind::size) return to_json(value.size(0, 9999));
    return kind == Option::Kind::number ? base::Json(value.number()) : base::Json(value.text);
}

}  // namespace

base::Json to_json(const OptionValues& values) {
    base::Json object = base::Json::object();
    for (const auto& [name, text] : values) {
        const Option* option = option_named(name);
        object[name] = option != nullptr ? json_of(option->kind, {text, name}) : base::Json(text);
    }
    return object;
}

OptionValues values_in(const base::Json& object) {
    OptionValues values;
    for (const auto& item : object.items()) {
        std::string& text = values[item.key()];
        if (item.key() != "level" || item.value().is_string()) {
            text = base::Field(item.value(), "").typed().text;
            continue;
        }
        for (const base::Json& byte : item.value())
            text += byte.is_number_unsigned() ? byte.get<char>() : '?';
    }
    return values;
}

OptionValues parse_values(std::string_view json) {
    return values_in(base::Json::parse(json));
}

std::string with_values(std::string_view json, const OptionValues& values) {
    base::Json object = base::Json::parse(json);
    object.update(to_json(values));
    return object.dump();
}

}  // namespace snake3d::snake
