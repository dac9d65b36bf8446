// Child processes that end with their test, and waiting for things.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/temporary_folder.hpp"

namespace snake3d::test {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;
using Condition = std::function<bool()>;

/// Throws after two minutes, a limit that only ends a test that has failed.
void wait_until(const std::string& what, const Condition& condition);

struct Outcome {
    int status = 0;  ///< As a shell gives it: 128 and the signal, if one ended the process.
    std::string out;
    std::string err;
};

class Process {
public:
    /// Runs in an empty folder. As in a shell, NAME=VALUE words may come before the program.
    explicit Process(Words command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    bool has_ended();
    Outcome finish();
    void signal(int number);

    /// Holds the process still while `action` is done.
    void freeze_during(const std::function<void()>& action);

    /// The most memory that it has held so far.
    long peak_megabytes() const;

    std::string out() const;
    std::string err() const;
    bool left_files() const { return !fs::is_empty(folder_ / "work"); }

private:
    TemporaryFolder folder_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

}  // namespace snake3d::test
