#include "snake3d/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace snake3d::base {

std::u32string decode(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string encode(std::u32string_view text) {
    return utf8::utf32to8(text);
}

std::string printable(std::string_view text) {
    std::u32string letters = decode(text);
    const auto is_control = [](char32_t c) {
        const bool reorders = c == 0x61C || c == 0x200E || c == 0x200F ||
                              (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x206F);
        return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029 || reorders;
    };
    std::ranges::replace_if(letters, is_control, U'?');
    return encode(letters);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    }
    return lower;
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    return fmt::to_string(fmt::join(parts, between));
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

}  // namespace snake3d::base
