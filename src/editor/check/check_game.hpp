#pragma once

#include "editor/check/asset_names.hpp"
#include "editor/check/check_plan.hpp"
#include "editor/check/wiring/check_wiring.hpp"

namespace gg::check {

struct GameReport {
    LinkedMaps linked{};  // the faults of each map are sorted by file and line
    Verdict verdict = Verdict::Unknown;

    bool has_faults() const;
    bool has_plots() const;
};

// Runs every check on one game after another.
class GameChecker {
public:
    // The assets and rules must outlive the checker.
    GameChecker(const AssetPaths& assets, const Rules& rules);

    const AssetIds& asset_ids() const { return ids_; }

    // Throws InputError if the first map cannot be read.
    GameReport check(const CheckTarget& target, std::uint64_t seed);

private:
    void check_save_ids_of(LevelReport& report, const std::filesystem::path& path);

    const AssetPaths* assets_;
    const Rules* rules_;
    AssetIds ids_;
    // The save ids of each map checked so far, in that order, with its canonical path.
    std::vector<std::pair<std::filesystem::path, SaveIds>> save_ids_;
};

// Checks the seeds on every core. Returns the index of the first with a fault or an error, if any.
std::optional<std::size_t> find_faulty_seed(const GameChecker& checker, const CheckTarget& target,
                                            std::span<const std::uint64_t> seeds);

// Returns the line that says that a game has no faults, and what has been proved of it.
std::string summarize(const CheckTarget& target, const GameReport& report);

}  // namespace gg::check
