#include "store/keeper.hpp"

#include <fcntl.h>

#include <cerrno>

#include "store/profile_file.hpp"

namespace gg::store {
namespace fs = std::filesystem;
namespace {

// Enough that a slow disk holds nobody up, even when finds come one after another.
constexpr std::size_t kLongestSaveQueue = 16;

}  // namespace

Keeper::Keeper(fs::path folder) : folder_(std::move(folder)), worker_(kLongestSaveQueue) {
    Profile profile = open();
    progress_ = written_ = profile.progress;
    saves_ = std::move(profile.games);
    for (const KeptGame& game : saves_) games_.push_back(game.summary);
}

Profile Keeper::open() {
    try {
        return open_alone();
    } catch (const NewerFormat& newer) {
        notices_.push_back({Notice::Kind::NewerProfile, newer.what()});
    } catch (const InputError& error) {
        notices_.push_back({Notice::Kind::NoProfile, error.what()});
    }
    lock_.reset();
    return {};
}

Profile Keeper::open_alone() {
    const fs::path file = profile_file(folder_);
    std::error_code ignored;
    fs::create_directories(folder_, ignored);
    const fs::path lock_file = folder_ / "playing.lock";
    lock_.emplace(lock_file, O_RDWR | O_CREAT);
    if (lock_->error() != 0) refuse_writing(lock_file, lock_->error());

    if (lock_->try_lock() == EWOULDBLOCK) {
        lock_.reset();
        Profile profile = open_profile(folder_).profile;
        notices_.push_back({Notice::Kind::SecondCopy,
                            located({folder_.string()},
                                    "another copy of the game is using this profile, so this one "
                                    "will keep nothing")});
        return profile;
    }

    const WritingTurn turn(file);
    try {
        OpenedProfile opened = open_profile(folder_);
        if (!opened.warning.empty()) notices_.push_back({Notice::Kind::UsedBackup, opened.warning});
        return std::move(opened.profile);
    } catch (const HopelessProfile&) {
        const fs::path kept = keep_damaged(file);
        if (fs::exists(backup_of(file), ignored)) keep_damaged(backup_of(file));
        turn.replace(encode_profile({}), OldBytes::Dropped);
        notices_.push_back({Notice::Kind::StartedAfresh,
                            located({kept.string()},
                                    "the profile was damaged, and no backup was whole. It is kept "
                                    "under this name, and a new one is begun")});
        return {};
    }
}

void Keeper::keep(const Progress& progress, GameSummary summary, Snapshot snapshot,
                  Sources sources) {
    progress_ = progress;
    forget(summary.mode);
    games_.insert(games_.begin(), summary);
    worker_.post([this, progress, summary = std::move(summary), snapshot = std::move(snapshot),
                  sources = std::move(sources)] {
        // If this throws, the old game and the old progress both stay, and still agree.
        std::string save = encode_save(snapshot, sources, {profile_file(folder_).string()});
        write(progress, summary.mode, KeptGame{summary, std::move(save)});
    });
}

void Keeper::keep_finished(const Progress& progress, Mode mode) {
    progress_ = progress;
    forget(mode);
    worker_.post([this, progress, mode] { write(progress, mode, std::nullopt); });
}

void Keeper::forget(Mode mode) {
    std::erase_if(games_, [mode](const GameSummary& game) { return game.mode == mode; });
}

void Keeper::write(const Progress& progress, Mode mode, std::optional<KeptGame> game) {
    std::erase_if(saves_, [mode](const KeptGame& kept) { return kept.summary.mode == mode; });
    if (game) saves_.insert(saves_.begin(), std::move(*game));
    unwritten_ = progress;
    write_unwritten();
}

void Keeper::flush() {
    worker_.post([this] { write_unwritten(); });
    worker_.wait();
}

void Keeper::write_unwritten() {
    if (!lock_ || !unwritten_) return;

    // A command with no display may have added to the progress, but never touches the games.
    change_profile(folder_, [&](Profile& profile) {
        add_changes(profile.progress, written_, *unwritten_);
        profile.games = saves_;
    });
    written_ = *std::exchange(unwritten_, std::nullopt);
}

Resumed Keeper::resume(Mode mode, std::shared_ptr<const RulesSource> rules) {
    worker_.wait();
    const Where where{profile_file(folder_).string()};
    for (const KeptGame& game : saves_) {
        if (game.summary.mode == mode) return decode_save(game.save, std::move(rules), where);
    }
    throw InputError(where, "there is no such game in progress");
}

std::vector<Notice> Keeper::take_notices() {
    for (std::string& failure : worker_.take_failures())
        notices_.push_back({Notice::Kind::NotSaved, std::move(failure)});
    return std::exchange(notices_, {});
}

}  // namespace gg::store
