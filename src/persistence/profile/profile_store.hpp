#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>

#include "persistence/profile/profile_file.hpp"
#include "persistence/save/save.hpp"
#include "platform/logging_file_system.hpp"
#include "platform/worker_thread.hpp"

namespace gg::persistence {

enum class NoticeKind {
    UsedBackup,    // the profile was damaged or missing; a damaged file is kept
    ProfileReset,  // the profile was damaged and had no usable backup
    NewerProfile,  // the profile is from a newer version, so a fallback file is used
    NoProfile,     // the folder is not writable; nothing is saved until it is
    NotSaved,      // writes are failing; the next successful one catches up
    GameNotSaved,  // one game cannot be saved, but the rest of the profile is
    NotRecorded,   // a replay cannot be written
};

// A problem with the player's files that should be shown to the player.
struct StorageNotice {
    NoticeKind kind;
    std::string detail;  // in English, naming the file
};

// A moment of a campaign to which the players return after a defeat.
struct Checkpoint {
    Snapshot snapshot{};
    GameSources sources{};
};

// The changes that one save makes to the profile. They are written atomically.
struct ProfileUpdate {
    struct GameInProgress {
        GameSummary summary{};
        Snapshot snapshot{};
        GameSources sources{};
        std::shared_ptr<const Checkpoint> checkpoint{};
    };

    Progress before{};
    Progress after{};
    std::optional<GameInProgress> game{};
    RetiredGames games_to_retire{};  // not retired if `game` cannot be saved
};

// Owns the profile during play and writes it on a background thread. Disk errors never stop the
// game: each becomes a StorageNotice. Any number of game instances may share a profile.
class ProfileStore {
public:
    explicit ProfileStore(std::filesystem::path folder);

    // These return the state at the last `flush`, plus the updates submitted since.
    const Progress& progress() const { return progress_; }
    const std::vector<GameSummary>& games() const { return games_; }  // newest first

    // Queues the update for writing and returns without waiting for the disk.
    void submit(ProfileUpdate update);

    // Loads the game with this id, which is one of games().
    LoadedSave resume(const std::string& id, std::shared_ptr<const RulesSource> rules);
    // Loads that game's checkpoint. Returns null if it has none apart from the game itself.
    std::shared_ptr<const Checkpoint> load_checkpoint(const std::string& id,
                                                      std::shared_ptr<const RulesSource> rules);

    // Waits until every update has been written or has failed. The destructor also waits.
    void wait() { worker_.wait(); }
    // Like `wait`, but also merges changes from other instances and retries a failed write. Returns
    // true if everything is on disk.
    bool flush();
    std::vector<StorageNotice> take_notices();

    const std::filesystem::path& folder() const { return folder_; }

private:
    const SavedGame& require_game(const std::string& id);

    // These run on the worker thread, or while it is idle.
    void open();
    void apply(const ProfileUpdate& update);
    std::optional<SavedGame> try_encode_game(const ProfileUpdate& update);
    void try_synchronise();
    void synchronise();
    void merge_with_file();
    OpenedProfile read_or_reset(const AtomicFileWriter& writer, const ProfileCopies& copies);
    void refresh_cached_state();
    void report(NoticeKind kind, std::string detail);

    std::filesystem::path folder_;
    Progress progress_;
    std::vector<GameSummary> games_;

    std::mutex notices_mutex_;
    std::vector<StorageNotice> notices_;

    // These belong to the worker thread.
    std::filesystem::path file_;
    std::string writer_id_;                  // identifies this instance's Contribution
    Profile profile_;                        // everything that this instance has read or been given
    std::optional<FileStamp> synced_stamp_;  // set while the file is known to match profile_
    bool is_failing_ = false;                // the last write failed
    std::string last_warning_;               // avoids repeating a warning about a damaged file
    std::string last_unsaveable_game_;

    // This is declared last, so that its jobs finish before the other members are destroyed.
    WorkerThread worker_;
};

}  // namespace gg::persistence
