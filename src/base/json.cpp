#include "snake3d/base/json.hpp"

#include <algorithm>
#include <utility>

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

/// Cuts the list or object that `text` opens at its own commas. Members that nest too deeply are
/// left out.
std::vector<std::string_view> members_of(std::string_view text) {
    constexpr std::size_t max_members = 100'000;
    std::vector<std::string_view> members;
    std::size_t start = 1;
    int depth = 0;
    int deepest = 0;
    bool in_string = false;
    for (std::size_t i = 1; i <= text.size() && members.size() < max_members; ++i) {
        const char c = i < text.size() ? text[i] : ',';
        if (i >= text.size() || (!in_string && depth == 0 && (c == ',' || c == ']' || c == '}'))) {
            if (std::exchange(deepest, 0) < max_depth)
                members.push_back(text.substr(start, i - start));
            start = i + 1;
        } else if (in_string) {
            in_string = c != '"' && c != '\n';
            if (c == '\\' && i + 1 < text.size()) ++i;
        } else {
            in_string = c == '"';
            depth += (c == '[' || c == '{') - (c == ']' || c == '}');
            deepest = std::max(deepest, depth);
        }
    }
    return members;
}

Json salvage_members(std::string_view text, int levels) {
    const bool is_list = text.starts_with('[');
    Json found = is_list ? Json::array() : Json::object();
    const auto parse = [&](std::string_view member, std::string_view more = "") {
        const std::string alone =
            std::string(is_list ? "[" : "{").append(member).append(more) + (is_list ? ']' : '}');
        return Json::parse(alone, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
    };
    for (const std::string_view member : members_of(text)) {
        Json part = parse(member);
        if (const auto open = member.find_first_of("[{");
            part.is_discarded() && levels > 1 && open != member.npos) {
            part = parse(member.substr(0, open), "0");
            if (!part.is_discarded())
                part.front() = salvage_members(member.substr(open), levels - 1);
        }
        if (part.is_array()) found.insert(found.end(), part.begin(), part.end());
        if (part.is_object()) found.update(part);
    }
    return found;
}

}  // namespace

Json parse_json(std::string_view text, std::string_view file_name, JsonLimits limits) {
    const auto refusal = [&](Message cause, std::int64_t number = 0) {
        return BadJson(tr(cause, {{"file", file_name}, {"number", number}}));
    };
    int tokens = 0;
    bool at_version = false;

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

Json salvage_json(std::string_view text) {
    const std::size_t open = text.find('{');
    return open == text.npos ? Json::object()
                             : with_lower_keys(salvage_members(text.substr(open), 2));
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
