#include "process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <stdexcept>
#include <thread>

#include "support/reading.hpp"

namespace snake3d::test {
namespace {

using namespace std::chrono_literals;

bool comes_true(std::chrono::seconds patience, const Condition& condition) {
    const auto limit = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

}  // namespace

void wait_until(const std::string& what, const Condition& condition) {
    if (!comes_true(120s, condition)) throw std::runtime_error("waited in vain until " + what);
}

Process::Process(Words command) {
    command.insert(command.begin(), "env");
    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    const fs::path work = folder_ / "work";
    fs::create_directory(work);
    const int out = creat((folder_ / "out").c_str(), 0600);
    const int err = creat((folder_ / "err").c_str(), 0600);
    id_ = fork();
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);  // Even a test that crashes leaves no child behind.
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        if (chdir(work.c_str()) == 0) execvp(arguments[0], arguments.data());
        _exit(127);
    }
    close(out);
    close(err);
    if (id_ < 0) throw std::runtime_error("cannot start a process");
}

Process::~Process() {
    signal(SIGTERM);
    signal(SIGCONT);
    if (comes_true(10s, [this] { return has_ended(); })) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::has_ended() {
    int raw = 0;
    if (!status_ && waitpid(id_, &raw, WNOHANG) == id_) {
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    }
    return status_.has_value();
}

Outcome Process::finish() {
    wait_until("a process ends", [this] { return has_ended(); });
    return {status_.value(), out(), err()};
}

void Process::signal(int number) {
    if (!has_ended()) kill(id_, number);
}

void Process::freeze_during(const std::function<void()>& action) {
    signal(SIGSTOP);
    siginfo_t change{};
    waitid(P_PID, id_, &change, WSTOPPED | WEXITED | WNOWAIT);
    action();
    signal(SIGCONT);
}

long Process::peak_megabytes() const {
    std::ifstream status("/proc/" + std::to_string(id_) + "/status");
    for (std::string word; status >> word;) {
        if (long kilobytes = 0; word == "VmHWM:" && status >> kilobytes) return kilobytes / 1024;
    }
    throw std::runtime_error("the process has ended");
}

std::string Process::out() const {
    return contents_of(folder_ / "out");
}

std::string Process::err() const {
    return contents_of(folder_ / "err");
}

}  // namespace snake3d::test
