// Text is UTF-8 everywhere; these are the conversions at its borders.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace snake3d::base {

/// The code points of `text`, with U+FFFD for bytes that are not UTF-8.
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view text);

/// `text` with control characters replaced, so that a player's words cannot drive a terminal.
std::string printable(std::string_view text);

/// `text` with its ASCII letters in lower case.
std::string lower_case(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view between = ", ");

std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view utf8);

}  // namespace snake3d::base
