#include "snake3d/audio/speaker.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include "device.hpp"

namespace snake3d::audio {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto poll_period = 250ms;
constexpr auto linger = 600ms;  // Time for the last samples to leave the device.
constexpr auto retry_after = 2s;
constexpr auto stale_after = 500ms;
constexpr auto patience_on_quit = 200ms;

/// What the game wants of the sound thread.
struct Orders {
    base::Cues cues;
    int volume = 0;
    bool stop = false;
    Clock::time_point first_cue_at;
};

/// Keeps a device open, and awake only while there is something to hear.
class Player {
public:
    bool is_awake() const { return awake_; }

    void follow(const Orders& orders) {
        if (device_ && !orders.cues.empty() && !device_->wake()) device_.reset();
        if (!device_ && orders.volume > 0) open();
        if (!device_) {
            awake_ = false;
            return;
        }
        device_->set_volume(orders.volume);
        if (!orders.cues.empty()) awake_ = device_->wake();
        for (const base::Cue& cue : orders.cues) device_->play(cue);

        if (!orders.cues.empty() || device_->is_playing()) {
            last_heard_ = Clock::now();
        } else if (Clock::now() - last_heard_ > linger) {
            device_->sleep();
            awake_ = false;
        }
    }

private:
    void open() {
        if (Clock::now() < next_try_) return;
        device_ = Device::open();
        if (!device_) next_try_ = Clock::now() + retry_after;
    }

    std::unique_ptr<Device> device_;
    bool awake_ = false;
    Clock::time_point last_heard_;
    Clock::time_point next_try_;
};

}  // namespace

/// Shared with the thread, which may outlive the speaker while a device hangs.
struct Speaker::Channel {
    /// Wakes the thread if `change`, given the orders, returns true.
    template <class Change>
    void send(Change change) {
        const std::lock_guard lock(mutex);
        if (!change(orders)) return;
        has_news = true;
        changed.notify_one();
    }

    /// Waits for news, but only briefly if `soon`.
    Orders receive(bool soon) {
        std::unique_lock lock(mutex);
        if (soon) {
            changed.wait_for(lock, poll_period, [&] { return has_news; });
        } else {
            changed.wait(lock, [&] { return has_news; });
        }
        has_news = false;
        return {std::exchange(orders.cues, {}), orders.volume, orders.stop};
    }

    void serve() {
        Player player;
        for (Orders next = receive(false); !next.stop; next = receive(player.is_awake())) {
            player.follow(next);
        }
    }

    std::mutex mutex;
    std::condition_variable changed;
    Orders orders;
    bool has_news = false;
    std::promise<void> finished;
    std::thread thread;
};

Speaker::Speaker() : channel_(std::make_shared<Channel>()) {
    quieten_openal();
    channel_->thread = std::thread([channel = channel_] {
        channel->serve();
        channel->finished.set_value();
    });
}

Speaker::~Speaker() {
    channel_->send([](Orders& orders) { return orders.stop = true; });
    if (channel_->finished.get_future().wait_for(patience_on_quit) == std::future_status::ready) {
        channel_->thread.join();
    } else {
        channel_->thread.detach();
    }
}

void Speaker::play(const base::Cue& cue) {
    channel_->send([&](Orders& orders) {
        if (orders.volume == 0) return false;
        // Cues that piled up behind a slow device would all come out at once.
        if (Clock::now() - orders.first_cue_at > stale_after) orders.cues.clear();
        if (orders.cues.empty()) orders.first_cue_at = Clock::now();
        orders.cues.push_back(cue);
        return true;
    });
}

void Speaker::set_volume(int percent) {
    const int volume = std::clamp(percent, 0, 100);
    channel_->send([&](Orders& orders) { return std::exchange(orders.volume, volume) != volume; });
}

void Speaker::set_music(const std::optional<base::Music>& /*music*/) {}
void Speaker::set_music_volume(int /*percent*/) {}

}  // namespace snake3d::audio
