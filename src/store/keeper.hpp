#pragma once

#include <filesystem>
#include <mutex>
#include <optional>

#include "core/file_log.hpp"
#include "store/profile_file.hpp"
#include "store/save.hpp"
#include "store/worker.hpp"

namespace gg::store {

// Something about the player's files that the player should be told.
struct Notice {
    enum class Kind {
        UsedBackup,     // the profile was damaged, and is kept
        StartedAfresh,  // so was its backup
        NewerProfile,   // it is left untouched, and this version writes beside it
        NoProfile,      // its folder cannot be written, so nothing is kept until it can
        NotSaved,       // writes have begun to fail; the next that works makes up for them
        GameNotSaved,   // one game cannot be saved, but the rest of the profile is
        NotRecorded,    // a replay cannot be written
    };
    Kind kind;
    std::string detail;  // in English, naming the file
};

// What one save changes in the profile. All of it is written at once.
struct ProfileUpdate {
    struct GameInProgress {
        GameSummary summary{};
        Snapshot snapshot{};
        Sources sources{};
    };

    Progress before{};
    Progress after{};
    std::optional<GameInProgress> game{};
    RetiredGames retires{};  // these stay if `game` cannot be saved
};

// Looks after the profile while someone plays, and writes it on a thread of its own. No fault of
// the disk stops play: each becomes a Notice. Any number of copies may share a profile.
class Keeper {
public:
    explicit Keeper(std::filesystem::path folder);

    // As of the last `flush`, with the updates since.
    const Progress& progress() const { return progress_; }
    const std::vector<GameSummary>& games() const { return games_; }  // the latest first

    // Returns at once.
    void keep(ProfileUpdate update);

    // Loads the game with this id, which is one of games().
    Resumed resume(const std::string& id, std::shared_ptr<const RulesSource> rules);

    // Waits until all updates are on the disk or have failed. The destructor waits too.
    void wait() { worker_.wait(); }
    // Also takes in what others have written, and tries a failed write again. Returns whether the
    // disk now holds everything.
    bool flush();
    std::vector<Notice> take_notices();

    const std::filesystem::path& folder() const { return folder_; }

private:
    // These run on the worker's thread, or while it is idle.
    void open();
    void apply(const ProfileUpdate& update);
    std::optional<KeptGame> try_encoding(const ProfileUpdate& update);
    void try_synchronising();
    void synchronise();
    void merge_with_file();
    OpenedProfile read_or_start_afresh(const WritingTurn& turn, const ProfileCopies& copies);
    void update_view();
    void report(Notice::Kind kind, std::string detail);

    std::filesystem::path folder_;
    Progress progress_;
    std::vector<GameSummary> games_;

    std::mutex notices_mutex_;
    std::vector<Notice> notices_;

    // These are the worker's.
    std::filesystem::path file_;
    std::string writer_;              // the id of this copy's contribution
    Profile known_;                   // all that this copy has read or been given
    std::optional<FileStamp> stamp_;  // of the file, while it is known to hold all of that
    bool is_failing_ = false;         // since the last write that worked
    std::string last_warning_;        // about a damaged file, so that it is given once
    std::string last_unsaveable_game_;

    Worker worker_;  // last, so that it finishes while all that it uses is still there
};

}  // namespace gg::store
