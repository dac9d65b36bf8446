#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <cstdlib>

#include "scratch.hpp"
#include "support/reading.hpp"

namespace snake3d::save {
namespace {

using test::contents_of;
using testing::ElementsAre;

class Files : public Scratch {
protected:
    const fs::path file = root / "a.json";
};

constexpr std::array stages{SaveStage::created, SaveStage::written, SaveStage::synced};

TEST_F(Files, AnyBytesComeBackFromFoldersThatDidNotExist) {
    const std::string bytes = std::string("\0\r\n\x1A\xFF", 5) + std::string(100'000, 'x');
    write_file(root / "a/b/c", bytes);
    EXPECT_EQ(read_file(root / "a/b/c", bytes.size()), bytes);
    EXPECT_THAT(names_in(root / "a/b"), ElementsAre("c"));
}

TEST_F(Files, ReadingRefusesWhatIsNoOrdinaryFileOrIsTooLarge) {
    EXPECT_THAT([&] { read_file(file, 9); }, fails_with("a.json: No such file"));
    EXPECT_THAT([&] { read_file(root, 9); }, fails_with("it is a folder"));
    ASSERT_EQ(mkfifo((root / "pipe").c_str(), 0600), 0);
    EXPECT_THAT([&] { read_file(root / "pipe", 9); }, fails_with("pipe: it is a device or a pipe"));
    write_file(file, "0123456789");
    EXPECT_THAT([&] { read_file(file, 9); }, fails_with("a.json: it is larger than 9 bytes"));
}

TEST_F(Files, ANameInAMessageCannotDriveTheTerminal) {
    EXPECT_THAT([&] { read_file(root / "{}\x1B[2J", 9); }, fails_with("{}?[2J"));
}

TEST_F(Files, WritingNeverReplacesAPipeAFolderOrAReadOnlyFile) {
    ASSERT_EQ(mkfifo((root / "pipe").c_str(), 0600), 0);
    EXPECT_THAT([&] { write_file(root / "pipe", "new"); }, fails_with("a device or a pipe"));
    EXPECT_TRUE(fs::is_fifo(root / "pipe"));
    EXPECT_THAT([&] { write_file(root, "new"); }, fails_with("it is a folder"));
    write_file(file, "old");
    fs::permissions(file, fs::perms::owner_read);
    EXPECT_THAT([&] { write_file(file, "new"); }, fails_with("read-only"));
    EXPECT_EQ(contents_of(file), "old");
}

TEST_F(Files, WritingKeepsLinksAndPermissions) {
    constexpr fs::perms only_mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::create_symlink("dotfiles/real.json", file);
    write_file(file, "old");
    fs::permissions(file, only_mine);
    write_file(file, "new");
    EXPECT_TRUE(fs::is_symlink(file));
    EXPECT_EQ(contents_of(root / "dotfiles/real.json"), "new");
    EXPECT_EQ(fs::status(file).permissions(), only_mine);
}

TEST_F(Files, ALoopOfLinksIsAnError) {
    fs::create_symlink(file, file);
    EXPECT_THAT([&] { write_file(file, "new"); }, fails_with("a.json"));
}

TEST_F(Files, ASaveThatFailsAtAnyStageLeavesTheOldFileAndNoLitter) {
    write_file(file, "old");
    for (const SaveStage fatal : stages) {
        const auto fail = [&](SaveStage stage) {
            if (stage == fatal) throw std::runtime_error("the disk broke");
        };
        EXPECT_THAT([&] { write_file(file, "new", fail); }, fails_with("a.json: the disk broke"));
        EXPECT_EQ(contents_of(file), "old");
        EXPECT_THAT(names_in(root), ElementsAre("a.json"));
    }
}

TEST_F(Files, AKillAtAnyStageLeavesTheOldFileAndDoesNotHinderTheNextSave) {
    write_file(file, "old");
    for (const SaveStage fatal : stages) {
        const auto die = [&](SaveStage stage) {
            if (stage == fatal) std::raise(SIGKILL);
        };
        EXPECT_EXIT(write_file(file, "new", die), testing::KilledBySignal(SIGKILL), "");
        EXPECT_EQ(contents_of(file), "old");
    }
    write_file(file, "new");
    EXPECT_EQ(contents_of(file), "new");
}

TEST_F(Files, ADiskThatFillsHalfwayLeavesTheOldFile) {
    write_file(file, "old");
    const auto save_onto_a_small_disk = [&](std::size_t size) {
        const rlimit limit{1000, 1000};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, SIG_IGN);
        const auto save = [&] { write_file(file, std::string(size, 'x')); };
        std::_Exit(testing::Value(save, fails_with("too large")) ? 0 : 1);
    };
    for (const std::size_t size : {2000, 200'000}) {  // Within the stream's buffer, and beyond.
        EXPECT_EXIT(save_onto_a_small_disk(size), testing::ExitedWithCode(0), "");
        EXPECT_EQ(contents_of(file), "old");
        EXPECT_THAT(names_in(root), ElementsAre("a.json"));
    }
}

TEST_F(Files, SettingAsideNeverOverwritesAnEarlierCopy) {
    for (const char* bytes : {"first", "second"}) {
        write_file(file, bytes);
        set_aside(file);
    }
    EXPECT_TRUE(is_missing(file));
    EXPECT_EQ(contents_of(root / "a.json.damaged-1"), "first");
    EXPECT_EQ(contents_of(root / "a.json.damaged-2"), "second");
}

#ifndef __APPLE__
TEST_F(Files, AnEmptyOrRelativeXdgValueCountsAsUnset) {
    const auto folders_are_right = [&] {
        setenv("HOME", root.c_str(), 1);
        setenv("XDG_CONFIG_HOME", "", 1);
        setenv("XDG_DATA_HOME", "relative", 1);
        const Folders usual = default_folders();
        setenv("XDG_CONFIG_HOME", (root / "c").c_str(), 1);
        setenv("XDG_DATA_HOME", (root / "d").c_str(), 1);
        const Folders chosen = default_folders();
        return usual.config == root / ".config/snake3d" &&
               usual.data == root / ".local/share/snake3d" && chosen.config == root / "c/snake3d" &&
               chosen.data == root / "d/snake3d";
    };
    EXPECT_EXIT(std::_Exit(folders_are_right() ? 0 : 1), testing::ExitedWithCode(0), "");
    EXPECT_TRUE(fs::is_empty(root));
}
#endif

}  // namespace
}  // namespace snake3d::save
