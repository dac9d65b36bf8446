#include <windows.h>

#include <iostream>
#include <sstream>

#include "snake3d/base/text.hpp"
#include "snake3d/platform/start_on_windows.hpp"

namespace snake3d::platform {
namespace {

using Words = std::vector<std::string>;

/// Whether messages would go to a console that Windows made for us alone, and that ends with us.
bool was_double_clicked() {
    DWORD process = 0;
    DWORD mode = 0;
    return GetConsoleProcessList(&process, 1) == 1 &&
           GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

int run_without_console(const Words& words, Program program) {
    FreeConsole();
    std::stringbuf messages;
    std::streambuf* const original = std::cerr.rdbuf(&messages);
    const int status = program(words);
    std::cerr.rdbuf(original);
    if (status != 0) {
        // A path is the standard library's way from UTF-8 to a wide string.
        MessageBoxW(nullptr, base::to_path(messages.str()).c_str(), L"snake3d", MB_ICONERROR);
    }
    return status;
}

int run_in_terminal(const Words& words, Program program) {
    const UINT original = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = program(words);
    SetConsoleOutputCP(original);
    return status;
}

}  // namespace

int start_on_windows(const std::vector<std::wstring>& wide_words, Program program) {
    // Sleeps otherwise end on a beat of 15.6 ms, nearly a whole frame. This lasts until exit.
    timeBeginPeriod(1);

    Words words;
    for (const std::wstring& word : wide_words) words.push_back(base::to_utf8(word));
    return was_double_clicked() ? run_without_console(words, program)
                                : run_in_terminal(words, program);
}

}  // namespace snake3d::platform
