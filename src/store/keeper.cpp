#include "store/keeper.hpp"

#include <cerrno>
#include <chrono>

#include "store/profile_merge.hpp"

namespace gg::store {
namespace fs = std::filesystem;
namespace {

// This is long enough that a slow disk does not block the game, even during a burst of autosaves.
constexpr std::size_t kMaxQueuedSaves = 16;

// Large saves may use only part of the profile's 64 MiB, so that there is always room for ordinary
// ones.
void check_profile_size(const Profile& profile, const ProfileUpdate& update, std::size_t bytes,
                        const Where& where) {
    constexpr std::size_t kOrdinarySaveBytes = std::size_t{1} << 20;
    constexpr std::size_t kLargeSavesLimitMiB = 44;
    std::size_t total = bytes;
    for (const auto& [summary, save] : profile.games) {
        if (summary.id != update.game->summary.id && !update.retires.contains(summary.id))
            total += save.size();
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
    return std::min(std::max<std::int64_t>(now.count(), after_latest), kLargestCounter);
}

}  // namespace

Keeper::Keeper(fs::path folder)
    : folder_(std::move(folder)),
      file_(profile_file(folder_)),
      writer_(new_id()),
      worker_(kMaxQueuedSaves) {
    try {
        open();
    } catch (const InputError& error) {
        is_failing_ = true;
        report(Notice::Kind::NoProfile, error.what());
    }
    update_view();
}

void Keeper::open() {
    // An older version of the game writes a fallback profile when profile.json is too new for it.
    // Merge any such files.
    for (auto format = static_cast<int>(ProfileFormat::Mergeable);
         format <= static_cast<int>(ProfileFormat::Latest); ++format) {
        try {
            const fs::path fallback =
                side_profile_file(folder_, static_cast<ProfileFormat>(format));
            merge_profile(known_, profile_or_backup(fallback).profile);
        } catch (const InputError&) {
            // A damaged fallback profile is left alone, and must not stop the main profile from
            // opening.
        }
    }
    synchronise();
    if (!WritingTurn(file_).can_write()) refuse_writing(file_, EACCES);
}

void Keeper::keep(ProfileUpdate update) {
    add_changes(progress_, update.before, update.after);
    if (update.game) update.game->summary.saved_at = time_of_next_save(games_);
    std::erase_if(games_, [&](const GameSummary& game) {
        return update.retires.contains(game.id) ||
               (update.game && update.game->summary.id == game.id);
    });
    if (update.game) games_.insert(games_.begin(), update.game->summary);

    worker_.post([this, update = std::move(update)] {
        apply(update);
        try_synchronising();
    });
}

void Keeper::apply(const ProfileUpdate& update) {
    stamp_.reset();
    contribute(known_, writer_, update.before, update.after);
    if (update.game) {
        std::optional<KeptGame> game = try_encoding(update);
        if (!game) return;
        add_game(known_, std::move(*game));
    }
    retire_games(known_, update.retires);
}

std::optional<KeptGame> Keeper::try_encoding(const ProfileUpdate& update) {
    const auto& [summary, snapshot, sources] = *update.game;
    const Where where{file_.string()};
    try {
        KeptGame game{summary, encode_save(snapshot, sources, where)};
        check_profile_size(known_, update, game.save.size(), where);
        return game;
    } catch (const std::exception& error) {
        if (std::exchange(last_unsaveable_game_, summary.id) != summary.id)
            report(Notice::Kind::GameNotSaved, error.what());
        return std::nullopt;
    }
}

bool Keeper::flush() {
    worker_.post([this] {
        if (stamp_ != stamp_of(file_)) try_synchronising();
    });
    worker_.wait();
    update_view();
    return !is_failing_;
}

void Keeper::try_synchronising() {
    try {
        synchronise();
        is_failing_ = false;
    } catch (const std::exception& error) {
        if (!std::exchange(is_failing_, true)) report(Notice::Kind::NotSaved, error.what());
    }
}

void Keeper::synchronise() {
    std::error_code ignored;  // AtomicFileWriter reports the failure
    fs::create_directories(folder_, ignored);
    try {
        merge_with_file();
    } catch (const NewerFormat& newer) {
        const fs::path fallback = side_profile_file(folder_, ProfileFormat::Latest);
        if (std::exchange(file_, fallback) == fallback) throw;
        report(Notice::Kind::NewerProfile, newer.what());
        merge_with_file();
    }
}

void Keeper::merge_with_file() {
    stamp_.reset();
    const WritingTurn writer(file_);
    ProfileCopies copies(file_, writer_);
    copies.merge_into(known_);
    const OpenedProfile opened = read_or_start_afresh(writer, copies);
    if (!opened.warning.empty() && std::exchange(last_warning_, opened.warning) != opened.warning)
        report(Notice::Kind::UsedBackup, opened.warning);

    if (!opened.is_new) {
        Profile merged = opened.profile;
        merge_profile(merged, known_);
        known_ = std::move(merged);
    }
    if (known_ != opened.profile) write_profile(writer, known_, opened.old_bytes(), copies);
    stamp_ = stamp_of(file_);
}

OpenedProfile Keeper::read_or_start_afresh(const WritingTurn& writer, const ProfileCopies& copies) {
    try {
        return profile_or_backup(file_);
    } catch (const HopelessProfile&) {
        std::error_code ignored;
        const fs::path damaged_copy = keep_damaged(file_);
        if (fs::exists(backup_of(file_), ignored)) keep_damaged(backup_of(file_));
        write_profile(writer, known_, OldBytes::Dropped, copies);
        // Tell the player only if nothing was recovered from memory or from a profile copy.
        if (known_ == Profile{}) {
            report(
                Notice::Kind::StartedAfresh,
                located({damaged_copy.string()},
                        "the profile was damaged and had no usable backup. It has been kept under "
                        "this name, and a new profile has been started"));
        }
        return {known_};
    }
}

void Keeper::update_view() {
    progress_ = known_.progress;
    games_.clear();
    for (const KeptGame& game : known_.games) games_.push_back(game.summary);
}

Resumed Keeper::resume(const std::string& id, std::shared_ptr<const RulesSource> rules) {
    worker_.wait();
    const Where where{file_.string()};
    for (const KeptGame& game : known_.games) {
        if (game.summary.id == id) return decode_save(game.save, std::move(rules), where);
    }
    throw InputError(where, "that game has since been continued or finished in another copy");
}

void Keeper::report(Notice::Kind kind, std::string detail) {
    const std::scoped_lock lock(notices_mutex_);
    notices_.push_back({kind, std::move(detail)});
}

std::vector<Notice> Keeper::take_notices() {
    for (std::string& failure : worker_.take_failures())
        report(Notice::Kind::NotSaved, std::move(failure));
    const std::scoped_lock lock(notices_mutex_);
    return std::exchange(notices_, {});
}

}  // namespace gg::store
