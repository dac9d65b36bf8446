// What Windows needs around the program. It is defined only there.
#pragma once

#include <string>
#include <vector>

namespace snake3d::platform {

/// Takes the command line in UTF-8, and gives the exit status.
using Program = int (*)(const std::vector<std::string>& words);

/// Runs `program` with sleeps fine enough to pace frames. In a terminal, it prints there. After a
/// double click, the console goes away and a failure's message appears in a box.
int start_on_windows(const std::vector<std::wstring>& wide_words, Program program);

}  // namespace snake3d::platform
