// Reading files, and testing their readers.
#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>

namespace snake3d::test {

inline std::string contents_of(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    return {std::istreambuf_iterator<char>(file), {}};
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// The message with which `reader` refuses `input`, or "accepted".
template <class Error = std::runtime_error, class Reader, class Input>
std::string refusal(Reader reader, const Input& input) {
    try {
        reader(input);
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace snake3d::test
