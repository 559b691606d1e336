// The desktop's dealings with the disk, and what it tells the player of them.
#include <iostream>

#include "app/app.hpp"
#include "app/user_folder.hpp"
#include "core/text.hpp"
#include "ui/screens/menus.hpp"

namespace gg::app {
namespace {

AssetPaths with_mods(const AssetPaths& given, const std::vector<std::string>& mods) {
    AssetPaths assets{.home = given.home};
    for (const std::string& mod : mods) add_mod(assets, mod);
    assets.mods.insert(assets.mods.end(), given.mods.begin(), given.mods.end());
    return assets;
}

}  // namespace

AssetPaths App::assets() const {
    return with_mods(given_library_, settings_.mods);
}

void App::open_file(const ui::OpenUserFile& request) {
    std::error_code ignored;
    const std::filesystem::path path = std::filesystem::weakly_canonical(request.path, ignored);
    const std::string extension = trim_lower(path.extension().string());

    if (std::filesystem::is_directory(path, ignored)) {
        std::vector<std::string> mods = settings_.mods;
        std::erase(mods, path.string());
        mods.push_back(path.string());
        if (switch_mods(mods))
            toast(strings().get("notice.mod_on", {{"name", path.filename().string()}}));
    } else if (extension == ".tmx") {
        start({{.level = path.string(), .players = options_.players}});
    } else if (extension == ".replay") {
        attempt([&] { present(replay_act(assets(), path)); });
    } else {
        attempt([&] {
            std::unique_ptr<Act> act = loaded_act(assets(), keeper(), path);
            if (!request.may_replace &&
                asks_to_replace(act->order.mode, ui::OpenUserFile{request.path, true}))
                return;
            act->session.books.replaces = asked_to_replace_;
            resume(std::move(act));
        });
    }
}

void App::change_settings(const settings::Settings& changed) {
    if (changed == settings_) return;
    if (changed.mods != settings_.mods && !switch_mods(changed.mods)) return;
    settings_ = changed;
    settings_changed_ = true;
    window_.apply(settings_);
    presentation_.apply_settings();
}

// A game has the rules that it began with, so this leaves it, saved, for the title.
bool App::switch_mods(const std::vector<std::string>& mods) {
    if (!attempt([&] { present(backdrop_act(with_mods(given_library_, mods), game().seed)); }))
        return false;
    settings_.mods = mods;
    settings_changed_ = true;
    take_stock();
    return true;
}

// A mod that worked when it was switched on must not keep the game from starting.
bool App::drop_broken_mods(const InputError& error, const std::function<void()>& load) {
    const ModList all = settings_.mods;
    const std::optional<ModList> working = working_mods(all, [&](const ModList& mods) {
        settings_.mods = mods;
        try {
            load();
            return true;
        } catch (const InputError&) {
            return false;
        }
    });
    settings_.mods = working.value_or(all);
    if (!working) return false;

    settings_changed_ = true;
    mod_fault_ = (mod_fault_ ? *mod_fault_ + '\n' : "") + error.what();
    for (const std::string& mod : all) {
        if (std::find(working->begin(), working->end(), mod) == working->end())
            *mod_fault_ += '\n' + format_diagnostic({mod}, "switched off");
    }
    return true;
}

void App::save_settings() {
    if (!std::exchange(settings_changed_, false) || folder_.empty()) return;
    try {
        settings::write_settings(settings_path(folder_), settings_, stored_settings_.settings);
        stored_settings_.settings = settings_;
    } catch (const InputError& error) {
        if (!can_save_ || std::exchange(warned_of_settings_, true)) return;
        std::cerr << error.what() << '\n';
        toast(strings().get("notice.settings_not_saved"));
    }
}

void App::save_game() {
    if (act_->kind != Act::Kind::Game) return;
    autosave(act_->session);
    take_stock();
}

bool App::synchronise_profile() {
    if (act_->kind == Act::Kind::Game) autosave(act_->session);
    const bool is_saved = !keeper_ || keeper_->flush();
    take_stock();
    return is_saved;
}

// If the last save fails the player is told, once, while something can still be done about it.
void App::quit() {
    const bool is_saved = synchronise_profile();
    hear_notices();
    if (!is_saved && can_save_ && !std::exchange(warned_of_loss_, true)) {
        open_screen(ui::message_screen("notice.last_not_saved"));
    } else {
        quitting_ = true;
    }
}

// It must not call SDL, because the display may be gone.
bool App::close() {
    settings_changed_ = settings_ != stored_settings_.settings;
    save_settings();
    close_game(act_->session);
    const bool is_saved = !keeper_ || keeper_->flush() || !can_save_;
    if (recorder_) recorder_->finish();
    const bool is_recorded = !recorder_ || recorder_->is_complete();
    for (const persistence::StorageNotice& notice : take_notices())
        std::cerr << notice.detail << '\n';
    recorder_.reset();
    return is_saved && is_recorded;
}

std::vector<persistence::StorageNotice> App::take_notices() {
    std::vector<persistence::StorageNotice> notices = gg::take_notices(act_->session);
    // The title, a replay and a bot's game have no keeper or recorder to ask.
    if (keeper_) {
        for (persistence::StorageNotice& notice : keeper_->take_notices())
            notices.push_back(std::move(notice));
    }
    if (recorder_) {
        for (std::string& failure : recorder_->take_failures())
            notices.push_back(
                {persistence::StorageNotice::NoticeKind::NotRecorded, std::move(failure)});
    }
    // Having been told that nothing is kept, the player need not hear of each replay.
    std::erase_if(notices, [&](const persistence::StorageNotice& notice) {
        return notice.kind == persistence::StorageNotice::NoticeKind::NotRecorded && !recorder_ &&
               (!can_save_ || std::exchange(warned_of_replays_, true));
    });
    return notices;
}

void App::hear_notices() {
    using Kind = persistence::StorageNotice::NoticeKind;
    for (const auto& [kind, detail] : take_notices()) {
        switch (kind) {
            case Kind::UsedBackup:
                tell("notice.used_backup", detail);
                break;
            case Kind::ProfileReset:
                tell("notice.started_afresh", detail);
                break;
            case Kind::NewerProfile:
                tell("notice.newer_profile", detail);
                break;
            case Kind::NoProfile:
                can_save_ = shelf_.saves_current_game = false;
                tell("notice.no_profile", detail);
                break;
            case Kind::GameNotSaved:
                unsaveable_game_ = act_->session.books.game_id;
                shelf_.saves_current_game = false;
                tell("notice.game_not_saved", detail);
                break;
            case Kind::NotSaved:
            case Kind::NotRecorded:
                std::cerr << detail << '\n';
                toast(strings().get(kind == Kind::NotSaved ? "notice.not_saved"
                                                           : "notice.not_recorded"));
                break;
        }
    }
}

// In a menu it waits to be read. It does not stop a game.
void App::tell(const std::string& id, const std::string& detail) {
    std::cerr << detail << '\n';
    if (act_->kind == Act::Kind::Backdrop) {
        open_screen(ui::message_screen(id, detail));
    } else {
        toast(strings().get(id + ".words"));
    }
}

void App::toast(std::string text) {
    constexpr std::size_t kMaxWaiting = 3;
    const auto is_same = [&](const ui::Toast& waiting) { return waiting.text == text; };
    if (std::any_of(toasts_.begin(), toasts_.end(), is_same)) return;
    if (toasts_.size() >= kMaxWaiting) toasts_.pop_front();
    toasts_.push_back({std::move(text)});
    untouched_seconds_ = 0.0;
}

void App::age_toast(double seconds) {
    if (toasts_.empty()) return;
    toasts_.front().seconds_left -= static_cast<float>(seconds);
    if (toasts_.front().seconds_left >= 0.0f) return;
    toasts_.pop_front();
    untouched_seconds_ = 0.0;
}

void App::take_stock() {
    const Session& session = act_->session;
    if (act_->kind == Act::Kind::Backdrop) {
        stock_shelf(shelf_, folder_, session.assets, settings_, strings());
        if (keeper_) keeper_->flush();
    }
    shelf_.saves_current_game = act_->kind == Act::Kind::Game && can_save_ && !options_.bot &&
                                !session.is_watched && session.books.game_id != unsaveable_game_ &&
                                outcome_of(game()) == Outcome::Playing;
    if (!keeper_) return;

    shelf_.bank = keeper_->progress().savings.bank;
    shelf_.scores_by_difficulty.clear();
    for (const persistence::Score& score : keeper_->progress().best_scores) {
        if (score.with_mods == !session.assets.mods.empty())
            shelf_.scores_by_difficulty[score.difficulty].push_back(score.score);
    }
    shelf_.scores_are_with_mods = !session.assets.mods.empty();
    shelf_.in_progress.clear();
    for (const persistence::GameSummary& kept : keeper_->games()) {
        shelf_.in_progress.push_back(
            {kept.mode, kept.night, kept.players, kept.ticks, kept.title, kept.id, kept.revision});
    }
}

void App::take_screenshot() {
    // Drawn again, so that the message about one screenshot is not in the next.
    toasts_.clear();
    draw(window_.frame_seconds());
    try {
        const std::filesystem::path path = save_screenshot(*window_.take_picture(), folder_);
        toast(strings().get("notice.screenshot", {{"name", path.filename().string()}}));
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        toast(strings().get("notice.no_screenshot"));
    }
}

}  // namespace gg::app
