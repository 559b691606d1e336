#include "persistence/profile/profile_store.hpp"

#include <cerrno>
#include <chrono>

#include "persistence/profile/profile_merge.hpp"

namespace gg::persistence {
namespace fs = std::filesystem;
namespace {

// This is long enough that a slow disk does not block the game, even during a burst of autosaves.
constexpr std::size_t kMaxQueuedSaves = 16;

// Large saves may use only part of the profile's 64 MiB, so that there is always room for ordinary
// ones.
void check_profile_size(const Profile& profile, const ProfileUpdate& update, std::size_t bytes,
                        const SourceLocation& where) {
    constexpr std::size_t kOrdinarySaveBytes = std::size_t{1} << 20;
    constexpr std::size_t kLargeSavesLimitMiB = 44;
    std::size_t total = bytes;
    for (const auto& [summary, save, checkpoint] : profile.games) {
        if (summary.id != update.game->summary.id && !update.games_to_retire.contains(summary.id))
            total += save.size() + checkpoint.size();
    }
    if (bytes <= kOrdinarySaveBytes || total <= kLargeSavesLimitMiB << 20) return;
    throw InputError(where, fmt::format("this game's save is {} MiB, which would take the games in "
                                        "progress past the limit of {} MiB",
                                        bytes >> 20, kLargeSavesLimitMiB));
}

// Returns a timestamp later than every other game's, even if another machine's clock runs ahead.
std::int64_t time_of_next_save(const std::vector<GameSummary>& games) {
    const auto now = std::chrono::duration_cast<std::chrono::milliseconds>(
        std::chrono::system_clock::now().time_since_epoch());
    const std::int64_t after_latest = games.empty() ? 0 : games.front().saved_at + 1;
    return std::min(std::max<std::int64_t>(now.count(), after_latest), kMaxProfileCounter);
}

}  // namespace

ProfileStore::ProfileStore(fs::path folder)
    : folder_(std::move(folder)),
      file_(profile_file(folder_)),
      writer_id_(new_id()),
      worker_(kMaxQueuedSaves) {
    try {
        open();
    } catch (const InputError& error) {
        is_failing_ = true;
        report(NoticeKind::NoProfile, error.what());
    }
    refresh_cached_state();
}

void ProfileStore::open() {
    // An older version of the game writes a fallback profile when profile.json is too new for it.
    // Merge any such files.
    for (auto format = static_cast<int>(ProfileFormat::Mergeable);
         format <= static_cast<int>(ProfileFormat::Latest); ++format) {
        try {
            const fs::path fallback =
                fallback_profile_file(folder_, static_cast<ProfileFormat>(format));
            merge_profile(profile_, read_profile_or_backup(fallback).profile);
        } catch (const InputError&) {
            // A damaged fallback profile is left alone, and must not stop the main profile from
            // opening.
        }
    }
    synchronise();
    if (!AtomicFileWriter(file_).can_write()) throw_write_error(file_, EACCES);
}

void ProfileStore::submit(ProfileUpdate update) {
    add_changes(progress_, update.before, update.after);
    if (update.game) update.game->summary.saved_at = time_of_next_save(games_);
    std::erase_if(games_, [&](const GameSummary& game) {
        return update.games_to_retire.contains(game.id) ||
               (update.game && update.game->summary.id == game.id);
    });
    if (update.game) games_.insert(games_.begin(), update.game->summary);

    worker_.post([this, update = std::move(update)] {
        apply(update);
        try_synchronise();
    });
}

void ProfileStore::apply(const ProfileUpdate& update) {
    synced_stamp_.reset();
    add_contribution(profile_, writer_id_, update.before, update.after);
    if (update.game) {
        std::optional<SavedGame> game = try_encode_game(update);
        if (!game) return;
        add_game(profile_, std::move(*game));
    }
    retire_games(profile_, update.games_to_retire);
}

std::optional<SavedGame> ProfileStore::try_encode_game(const ProfileUpdate& update) {
    const auto& [summary, snapshot, sources, checkpoint] = *update.game;
    const SourceLocation where{file_.string()};
    try {
        SavedGame game{summary, encode_save(snapshot, sources, where)};
        if (checkpoint)
            game.checkpoint = encode_save(checkpoint->snapshot, checkpoint->sources, where);
        check_profile_size(profile_, update, game.save.size() + game.checkpoint.size(), where);
        return game;
    } catch (const std::exception& error) {
        if (std::exchange(last_unsaveable_game_, summary.id) != summary.id)
            report(NoticeKind::GameNotSaved, error.what());
        return std::nullopt;
    }
}

bool ProfileStore::flush() {
    worker_.post([this] {
        if (synced_stamp_ != read_file_stamp(file_)) try_synchronise();
    });
    worker_.wait();
    refresh_cached_state();
    return !is_failing_;
}

void ProfileStore::try_synchronise() {
    try {
        synchronise();
        is_failing_ = false;
    } catch (const std::exception& error) {
        if (!std::exchange(is_failing_, true)) report(NoticeKind::NotSaved, error.what());
    }
}

void ProfileStore::synchronise() {
    std::error_code ignored;  // AtomicFileWriter reports the failure
    fs::create_directories(folder_, ignored);
    try {
        merge_with_file();
    } catch (const NewerFormatError& newer) {
        const fs::path fallback = fallback_profile_file(folder_, ProfileFormat::Latest);
        if (std::exchange(file_, fallback) == fallback) throw;
        report(NoticeKind::NewerProfile, newer.what());
        merge_with_file();
    }
}

void ProfileStore::merge_with_file() {
    synced_stamp_.reset();
    const AtomicFileWriter writer(file_);
    ProfileCopies copies(file_, writer_id_);
    copies.merge_into(profile_);
    const OpenedProfile opened = read_or_reset(writer, copies);
    if (!opened.warning.empty() && std::exchange(last_warning_, opened.warning) != opened.warning)
        report(NoticeKind::UsedBackup, opened.warning);

    if (!opened.is_new) {
        Profile merged = opened.profile;
        merge_profile(merged, profile_);
        profile_ = std::move(merged);
    }
    if (profile_ != opened.profile) write_profile(writer, profile_, opened.backup_policy(), copies);
    synced_stamp_ = read_file_stamp(file_);
}

OpenedProfile ProfileStore::read_or_reset(const AtomicFileWriter& writer,
                                          const ProfileCopies& copies) {
    try {
        return read_profile_or_backup(file_);
    } catch (const UnrecoverableProfileError&) {
        std::error_code ignored;
        const fs::path damaged_copy = preserve_damaged_file(file_);
        if (fs::exists(backup_path_of(file_), ignored))
            preserve_damaged_file(backup_path_of(file_));
        write_profile(writer, profile_, BackupPolicy::Discard, copies);
        // Tell the player only if nothing was recovered from memory or from a profile copy.
        if (profile_ == Profile{}) {
            report(NoticeKind::ProfileReset,
                   format_diagnostic(
                       {damaged_copy.string()},
                       "the profile was damaged and had no usable backup. It has been kept under "
                       "this name, and a new profile has been started"));
        }
        return {profile_};
    }
}

void ProfileStore::refresh_cached_state() {
    progress_ = profile_.progress;
    games_.clear();
    for (const SavedGame& game : profile_.games) games_.push_back(game.summary);
}

const SavedGame& ProfileStore::require_game(const std::string& id) {
    worker_.wait();
    for (const SavedGame& game : profile_.games) {
        if (game.summary.id == id) return game;
    }
    throw InputError(
        {file_.string()},
        "that game has since been continued or finished in another instance of the game");
}

LoadedSave ProfileStore::resume(const std::string& id, std::shared_ptr<const RulesSource> rules) {
    const SavedGame& game = require_game(id);
    return decode_save(game.save, std::move(rules), {file_.string()});
}

std::shared_ptr<const Checkpoint> ProfileStore::load_checkpoint(
    const std::string& id, std::shared_ptr<const RulesSource> rules) {
    const SavedGame& game = require_game(id);
    if (game.checkpoint.empty()) return nullptr;
    LoadedSave loaded = decode_save(game.checkpoint, std::move(rules), {file_.string()});
    return std::make_shared<const Checkpoint>(
        Checkpoint{std::move(loaded.snapshot), std::move(loaded.loaded_level.sources)});
}

void ProfileStore::report(NoticeKind kind, std::string detail) {
    const std::scoped_lock lock(notices_mutex_);
    notices_.push_back({kind, std::move(detail)});
}

std::vector<StorageNotice> ProfileStore::take_notices() {
    for (std::string& failure : worker_.take_failures())
        report(NoticeKind::NotSaved, std::move(failure));
    const std::scoped_lock lock(notices_mutex_);
    return std::exchange(notices_, {});
}

}  // namespace gg::persistence
