#pragma once

#include <filesystem>
#include <optional>

#include "store/atomic_file.hpp"
#include "store/profile.hpp"
#include "store/save.hpp"
#include "store/worker.hpp"

namespace gg::store {

// Something about her files that the player should be told.
struct Notice {
    enum class Kind {
        UsedBackup,     // the profile was damaged, and is kept
        StartedAfresh,  // so was its backup
        NewerProfile,   // it is left untouched, and nothing will be kept
        SecondCopy,     // another copy of the game has the profile, so nothing will be kept
        NoProfile,      // its folder cannot be used, so nothing will be kept
        NotSaved,       // a write failed; the next one will make up for it
    };
    Kind kind;
    std::string detail;  // in English, naming the file
};

// Looks after the profile while someone plays, and writes it on a thread of its own. No fault of
// the disk stops play: each becomes a Notice.
class Keeper {
public:
    explicit Keeper(std::filesystem::path folder);

    // As they were opened or last given to `keep`.
    const Progress& progress() const { return progress_; }
    const std::vector<GameSummary>& games() const { return games_; }  // the latest first

    // Each returns at once, and changes the progress and the game of that mode together.
    void keep(const Progress& progress, GameSummary summary, Snapshot snapshot, Sources sources);
    void keep_finished(const Progress& progress, Mode mode);

    // The game in progress of one of the modes in games().
    Resumed resume(Mode mode, std::shared_ptr<const RulesSource> rules);

    // Until all is on the disk or has failed. The destructor waits too.
    void wait() { worker_.wait(); }
    // The same, but if the last write failed it is tried once more.
    void flush();
    std::vector<Notice> take_notices();

    const std::filesystem::path& folder() const { return folder_; }

private:
    Profile open();
    Profile open_alone();
    void forget(Mode mode);
    // On the worker's thread. With no game, it empties that mode's place.
    void write(const Progress& progress, Mode mode, std::optional<KeptGame> game);
    void write_unwritten();

    std::filesystem::path folder_;
    std::optional<OpenFile> lock_;  // held by the one copy of the game that may write
    std::vector<Notice> notices_;
    Progress progress_;
    std::vector<GameSummary> games_;

    // These are the worker's.
    Progress written_;
    std::optional<Progress> unwritten_;
    std::vector<KeptGame> saves_;

    Worker worker_;  // last, so that it finishes while all that it uses is still there
};

}  // namespace gg::store
