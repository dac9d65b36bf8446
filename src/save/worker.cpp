#include "worker.hpp"

namespace snake3d::save {

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Worker::post(std::function<void()> job, const std::string& topic) {
    const std::lock_guard lock(mutex_);
    if (!topic.empty()) std::erase_if(jobs_, [&](const Job& old) { return old.topic == topic; });
    jobs_.push_back({std::move(job), topic});
    changed_.notify_all();
}

void Worker::drain() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return jobs_.empty() && !busy_; });
}

void Worker::work() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [&] { return !jobs_.empty() || stopping_; });
        if (jobs_.empty()) return;
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        busy_ = true;
        lock.unlock();
        job.run();
        lock.lock();
        busy_ = false;
        changed_.notify_all();
    }
}

}  // namespace snake3d::save
