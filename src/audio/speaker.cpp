#include "snake3d/audio/speaker.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include "device.hpp"
#include "snake3d/audio/mixer.hpp"

namespace snake3d::audio {

using Clock = std::chrono::steady_clock;

/// What the game wants of the sound thread.
struct Orders {
    base::Cues cues;
    Mix mix;
    bool stop = false;
    Clock::time_point first_cue_at;
};

namespace {

using namespace std::chrono_literals;

constexpr auto poll_period = 250ms;
constexpr auto linger = 1500ms;  // Saves opening the device anew for each step through a menu.
constexpr auto retry_after = 2s;
constexpr auto stale_after = 500ms;
constexpr auto patience_on_quit = 200ms;

/// Feeds the mixer to a device, which is open only while there is something to hear.
class Player {
public:
    /// Whether to call `follow` again soon, even with no news.
    bool is_busy() const { return device_ || wants_music_; }

    void follow(const Orders& orders) {
        wants_music_ = orders.mix.has_music();
        if (device_ && !device_->is_playing()) device_.reset();
        if (!device_ && (wants_music_ || !orders.cues.empty())) open();

        if (update_mixer(orders)) last_heard_ = Clock::now();
        if (Clock::now() - last_heard_ > linger) device_.reset();
    }

private:
    void open() {
        if (Clock::now() < next_try_) return;
        device_.emplace([this](std::span<Stereo> out) {
            const std::lock_guard lock(mixer_mutex_);
            mixer_.render(out);
        });
        if (device_->is_playing()) return;
        device_.reset();
        next_try_ = Clock::now() + retry_after;
    }

    /// Returns whether there is anything to hear.
    bool update_mixer(const Orders& orders) {
        const std::lock_guard lock(mixer_mutex_);
        mixer_.set(orders.mix);
        if (!device_) return false;
        for (const base::Cue& cue : orders.cues) mixer_.play(cue);
        return !mixer_.is_silent();
    }

    std::mutex mixer_mutex_;
    Mixer mixer_;
    std::optional<Device> device_;  ///< After the mixer, so that it stops first.
    bool wants_music_ = false;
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

    /// Wakes the thread only if the value is new.
    template <class Value>
    void set(Value Mix::*field, const Value& value) {
        send([&](Orders& next) { return std::exchange(next.mix.*field, value) != value; });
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
        return {std::exchange(orders.cues, {}), orders.mix, orders.stop};
    }

    void serve() {
        Player player;
        for (Orders next = receive(false); !next.stop; next = receive(player.is_busy())) {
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
    quieten_libraries();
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
        if (orders.mix.volume == 0) return false;
        // Cues that piled up behind a slow device would all come out at once.
        if (Clock::now() - orders.first_cue_at > stale_after) orders.cues.clear();
        if (orders.cues.empty()) orders.first_cue_at = Clock::now();
        orders.cues.push_back(cue);
        return true;
    });
}

void Speaker::set_volume(int percent) {
    channel_->set(&Mix::volume, std::clamp(percent, 0, 100));
}

void Speaker::set_music(const std::optional<base::Music>& music) {
    channel_->set(&Mix::music, music);
}

void Speaker::set_music_volume(int percent) {
    channel_->set(&Mix::music_volume, std::clamp(percent, 0, 100));
}

}  // namespace snake3d::audio
