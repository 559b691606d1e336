#include "app/user_data.hpp"

#include <iostream>
#include <utility>

#include "app/user_folder.hpp"
#include "persistence/replay/replay.hpp"
#include "session/campaign_list.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg::app {

void fill_progress_data(ui::MenuData& data, const persistence::Progress& progress,
                        const Rules& rules) {
    data.savings = progress.savings;
    data.records = progress.records;
    data.runs = progress.runs;
    data.wins = progress.wins;
    data.highest_writ =
        std::min(progress.highest_writ, static_cast<std::int32_t>(rules.writs.ids().size()));
    data.locked_characters.clear();
    for (const Id<Character> id : rules.characters.ids()) {
        if (const auto lock = character_lock(progress.savings, rules, id))
            data.locked_characters[rules.characters.name(id)] = rules.achievements.name(*lock);
    }
}

UserData::UserData(const LaunchOptions& options)
    : folder_(find_user_folder(options.profile)),
      settings_(settings_path(folder_)),
      can_save_(!folder_.empty()) {
    if (!folder_.empty()) profile_.emplace(folder_);
    if (options.record.empty()) return;
    persistence::require_replaceable(options.record, persistence::kReplayFile);
    recording_.emplace(options.record);
}

bool UserData::save_settings() {
    const std::optional<std::string> error = settings_.save();
    if (!error || !can_save_ || std::exchange(has_warned_of_settings_, true)) return true;
    std::cerr << *error << '\n';
    return false;
}

std::vector<persistence::StorageNotice> UserData::collect_notices(
    std::vector<persistence::StorageNotice> notices) {
    using persistence::NoticeKind;
    const auto append = [&](const std::vector<persistence::StorageNotice>& more) {
        notices.insert(notices.end(), more.begin(), more.end());
    };
    if (profile_) append(profile_->take_notices());
    if (recording_) append(recording_->take_notices());

    // A failed automatic replay is reported once, and not at all if nothing else can be saved.
    std::erase_if(notices, [&](const persistence::StorageNotice& notice) {
        return notice.kind == NoticeKind::NotRecorded && !recording_ &&
               (!can_save_ || std::exchange(has_warned_of_replays_, true));
    });
    for (const persistence::StorageNotice& notice : notices) {
        if (notice.kind == NoticeKind::NoProfile) can_save_ = false;
    }
    return notices;
}

void UserData::fill_menu_data(ui::MenuData& data, const AssetPaths& assets,
                              const Rules& rules) const {
    if (!profile_) return;
    const bool with_mods = !assets.mods.empty();
    fill_progress_data(data, profile_->progress(), rules);
    data.scores_are_with_mods = with_mods;
    data.scores_by_difficulty.clear();
    for (const persistence::Score& score : profile_->progress().best_scores) {
        if (score.with_mods == with_mods)
            data.scores_by_difficulty[score.difficulty].push_back(score.score);
    }
    data.in_progress.clear();
    data.without_mod.clear();
    data.online_games.clear();
    for (const persistence::GameSummary& game : profile_->games()) {
        const bool is_online = !game.online_run.empty();
        std::vector<ui::SavedGameEntry>& playable =
            is_online ? data.online_games : data.in_progress;
        (can_resume(game, assets, rules) ? playable : data.without_mod)
            .push_back({game.mode, game.night, game.players, game.ticks, game.title, game.id,
                        game.revision, game.campaign.id, game.campaign.name, is_online});
    }
}

}  // namespace gg::app
