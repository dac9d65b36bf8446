// One thread that runs jobs in order, and sleeps when it has none.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace snake3d::save {

class Worker {
public:
    Worker() = default;
    /// Runs the remaining jobs first.
    ~Worker();

    /// `job` must not throw. It cancels any job with the same `topic` that has not yet started.
    void post(std::function<void()> job, const std::string& topic = {});

    /// Waits for every job.
    void drain();

private:
    struct Job {
        std::function<void()> run;
        std::string topic;
    };

    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    bool busy_ = false;
    bool stopping_ = false;
    std::thread thread_{[this] { work(); }};
};

}  // namespace snake3d::save
