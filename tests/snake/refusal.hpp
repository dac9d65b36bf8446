// For tests of bad input.
#pragma once

#include <stdexcept>
#include <string>

namespace snake3d::test {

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
