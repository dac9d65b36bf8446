#include "snake3d/base/json.hpp"

#include <algorithm>
#include <array>

#include "snake3d/base/text.hpp"
#include "snake3d/base/translation.hpp"

namespace snake3d::base {
namespace {

constexpr int max_depth = 16;  // Copying or writing JSON recurses.

Json with_lower_keys(Json value) {
    if (!value.is_structured()) return value;
    for (Json& part : value) part = with_lower_keys(std::move(part));
    if (!value.is_object()) return value;
    Json lowered = Json::object();
    for (const auto& item : value.items())
        lowered[lower_case(item.key())] = std::move(item.value());
    return lowered;
}

struct Salvager {
    void see(int depth, Json::parse_event_t event, const Json& value) {
        using Event = Json::parse_event_t;
        if (event == Event::key && depth <= 2)
            keys = {depth == 1 ? lower_case(value.get<std::string>()) : keys[0],
                    depth == 2 ? lower_case(value.get<std::string>()) : ""};
        if (depth == 1 && keys[0] == "version" && value.is_number()) (*found)["version"] = value;
        if (depth != 2 || (event != Event::array_end && event != Event::object_end)) return;
        Json& list = (*found)[keys[0]];
        if (keys[1].empty() && (list.is_null() || list.is_array()))
            list.push_back(with_lower_keys(value));
        if (!keys[1].empty() && (list.is_null() || list.is_object()))
            list[keys[1]] = with_lower_keys(value);
    }

    Json* found;
    std::array<std::string, 2> keys;
};

}  // namespace

Json parse_json(std::string_view text, std::string_view file_name, JsonLimits limits,
                Json* salvage) {
    const auto refusal = [&](Message cause, std::int64_t number = 0) {
        return BadJson(tr(cause, {{"file", file_name}, {"number", number}}));
    };
    int tokens = 0;
    bool at_version = false;
    Salvager salvager{salvage};
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (depth > max_depth)
            throw refusal(N_("{file} is past the limit of {number} levels of nesting"), max_depth);
        if (++tokens > limits.max_tokens)
            throw refusal(N_("{file} is past the limit of {number} keys and values"),
                          limits.max_tokens);
        if (at_version && value.is_number() && value.get<double>() > limits.version) {
            throw NewerVersion(
                tr("{file} is from a newer version of the game: its format is {theirs}, and this "
                   "one reads up to {ours}",
                   {{"file", file_name}, {"theirs", value.dump()}, {"ours", limits.version}}));
        }
        if (salvage != nullptr) salvager.see(depth, event, value);
        at_version = depth == 1 && event == Json::parse_event_t::key &&
                     lower_case(value.get<std::string>()) == "version";
        return true;
    };
    try {
        return with_lower_keys(Json::parse(text, watch, true, /*ignore_comments=*/true));
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) throw refusal(N_("{file} is cut short"));
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        throw refusal(N_("{file} is not JSON at line {number}"), line);
    } catch (const Json::out_of_range&) {
        throw refusal(N_("{file} holds a number that is too large"));
    }
}

std::string to_text(const OrderedJson& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

void Field::require(bool condition, std::string_view what_it_must_be) const {
    if (!condition) throw BadValue(key_, std::string(what_it_must_be));
}

Field Field::operator[](std::string_view key) const {
    const auto found = value_->find(key);
    if (found == value_->end()) throw BadValue(key, "");
    return {*found, found.key()};
}

std::vector<Field> Field::items() const {
    if (!value_->is_array()) throw BadValue(key_, tr("a list"));
    std::vector<Field> fields;
    for (const Json& item : *value_) fields.emplace_back(item, key_);
    return fields;
}

bool Field::flag() const {
    if (!value_->is_boolean()) throw BadValue(key_, tr("true or false"));
    return value_->get<bool>();
}

std::vector<int> Field::numbers(int least) const {
    std::vector<int> all;
    for (const Field& item : items()) all.push_back(item.number(least));
    return all;
}

Value Field::typed() const {
    if (value_->is_null()) return {"none", key_};
    if (value_->is_string()) return {text(), key_};
    if (!value_->is_array()) {
        std::string written = value_->dump();
        if (written.ends_with(".0")) written.resize(written.size() - 2);
        return {written, key_};
    }
    std::vector<std::string> parts;
    for (const Field& item : items()) parts.push_back(item.typed().text);
    const bool is_size = parts.size() == 2 && value_->front().is_number();
    const bool is_names = std::ranges::all_of(*value_, &Json::is_string);
    return {is_size ? joined(parts, "x") : is_names ? joined(parts) : "?", key_};
}

const std::string& Field::text() const {
    if (!value_->is_string()) throw BadValue(key_, tr("text"));
    return value_->get_ref<const std::string&>();
}

}  // namespace snake3d::base
