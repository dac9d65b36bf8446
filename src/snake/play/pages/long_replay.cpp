// A replay of millions of steps takes seconds to check, so that is done behind a page of progress.

#include <atomic>
#include <future>

#include "pages.hpp"
#include "snake3d/snake/play/files.hpp"

namespace snake3d::snake {
namespace {

using namespace std::chrono_literals;

class Loading : public shell::MenuScreen {
public:
    Loading(SnakeGame& game, const std::filesystem::path& file)
        : MenuScreen(
              game.services().menus, [this] { return items(); }, 0),
          game_(game) {
        replay_ = std::async(std::launch::async, [this, file] {
            return load_replay(file, [this](int done, int steps) {
                if (cancelled_) throw std::runtime_error("cancelled");
                percent_ = static_cast<int>(100LL * done / std::max(steps, 1));
            });
        });
    }

    ~Loading() override { cancelled_ = true; }

    void advance(base::Duration /*elapsed*/) override {
        if (replay_.wait_for(0s) != std::future_status::ready) return;
        game_.services().screens.pop();
        game_.services().feedback.attempt([&] { game_.watch(replay_.get()); });
    }

    std::optional<base::Duration> idle_timeout() const override { return 0s; }

private:
    ui::MenuPage items() {
        return {tr("Reading: {percent}%", {{"percent", percent_.load()}}),
                {{.label = tr("Cancel"), .choose = [this] { game_.services().screens.pop(); }}}};
    }

    SnakeGame& game_;
    std::atomic<int> percent_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::future<Replay> replay_;  // Last, since it waits for the thread as it goes.
};

}  // namespace

void open_long_replay(SnakeGame& game, const std::filesystem::path& file) {
    game.services().screens.close_menus();
    game.services().screens.push(std::make_shared<Loading>(game, file));
}

}  // namespace snake3d::snake
