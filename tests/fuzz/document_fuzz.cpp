// The files that the game keeps: settings, scores, progress and kept rounds.
#include <fstream>

#include "snake3d/base/action.hpp"
#include "snake3d/base/json.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/save/store.hpp"
#include "snake3d/shell/settings.hpp"
#include "snake3d/snake/options/option_json.hpp"
#include "snake3d/snake/play/choice.hpp"
#include "snake3d/snake/play/snake_game.hpp"
#include "verdict.hpp"

namespace {

using namespace snake3d;
namespace fs = std::filesystem;

void require_printable(const std::string& sentence) {
    if (base::printable(sentence) != sentence) std::abort();
}

/// What is read from them is written and read back the same.
void try_settings(const base::Json& json) {
    const std::span<const base::Action> actions = base::action::play;
    shell::Settings settings;
    std::ranges::for_each(read_settings(json, actions, settings), require_printable);
    snake::read_saved_setup(snake::parse_values(settings.game_options), require_printable);

    shell::Settings again;
    if (!read_settings(to_json(settings, actions), actions, again).empty()) std::abort();
    if (again != settings) std::abort();
}

}  // namespace

// The bytes stand in for each of the files at once. Opening them never throws.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const fs::path home = fs::temp_directory_path() / ("snake3d-" + save::fresh_name());
    const save::Folders folders{home, home};
    fs::create_directories(folders.rounds());
    for (const fs::path& file : {folders.settings_file(), folders.scores_file(),
                                 folders.progress_file(), folders.rounds() / "1.json"}) {
        std::ofstream(file, std::ios::binary) << std::string(data, data + size);
    }
    {
        save::Store store(folders);
        std::ranges::for_each(store.take_notices(), require_printable);
        to_text(store.scores(), [](const save::TableId& table) {
            return table.game != "snake" ? table.game
                                         : base::joined(snake::about().heading_of(table));
        });
        try_settings(store.settings());
    }
    fs::remove_all(home);
    return 0;
}
