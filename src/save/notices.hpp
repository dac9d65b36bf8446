// Sentences on their way from the store's thread to the player.
#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

namespace snake3d::save {

class Notices {
public:
    explicit Notices(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Drops a sentence that is already waiting.
    void add(std::string_view sentence);
    std::vector<std::string> take();

    /// Runs `action`. If it throws, adds "<failure>: <cause>." and returns false.
    bool attempt(std::string_view failure, const std::function<void()>& action);

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<std::string> waiting_;
};

}  // namespace snake3d::save
