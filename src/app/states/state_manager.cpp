#include "app/states/state_manager.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

#include "app/states/guest_state.hpp"
#include "app/states/replay_state.hpp"
#include "app/user_folder.hpp"
#include "ui/ledger/achievement_info.hpp"
#include "ui/screens/menus.hpp"

namespace gg::app {
namespace {

// The window has little room, and standard error has the whole path.
// A conflict also names a file of another mod, whose whole path would not fit on the screen.
std::string with_short_path(const Fault& fault, const AssetPaths& assets) {
    std::string problem = fault.problem;
    for (const std::filesystem::path& mod : assets.mods) {
        const std::size_t at = mod.is_absolute() ? problem.find(mod.string()) : std::string::npos;
        if (at != std::string::npos)
            problem.replace(at, mod.string().size(), mod.filename().string());
    }
    const std::string name = std::filesystem::path(fault.where.file).filename().string();
    return format_diagnostic({name, fault.where.line}, problem);
}

}  // namespace

void StateManager::switch_to(std::shared_ptr<AppState> next, Presentation::Reload reload) {
    if (dynamic_cast<PlayState*>(next.get()) && user_->recording()) user_->recording()->open();
    frontend_->presentation.load(next->assets(), next->context(), reload);

    const bool was_title = title() != nullptr;
    if (state_) {
        state_->leave();
        state_->loop().remove_listener(*this);
        frontend_->presentation.unfollow();
        show_storage_notices();
    }
    state_ = std::move(next);
    state_->enter(*frontend_);
    frontend_->presentation.set_local_seats(state_->local_seats());
    frontend_->presentation.follow(
        state_->loop(), title() ? Presentation::Style::Backdrop : Presentation::Style::Foreground);
    state_->loop().add_listener(*this);
    frontend_->timestep = {};
    frontend_->idle_seconds = 0.0;
    frontend_->menu_data.earned_in_game =
        play() ? play()->progress().achievements().log().earned : IdList{};
    refresh_menu_data();
    show_level_warnings();

    // The menus stay open when only the game behind them is replaced.
    if (was_title && title()) return;
    frontend_->screens = {state_->make_screen()};
    if (title()) frontend_->devices.assign_seats(title_players_);
    frontend_->devices.ignore_held_buttons();
}

void StateManager::open_screen(std::shared_ptr<ui::Screen> screen) {
    if (play() && !frontend_->has_menu_open()) {
        play()->save();
        refresh_menu_data();
    }
    frontend_->screens.push_back(std::move(screen));
    frontend_->idle_seconds = 0.0;
}

void StateManager::show_message(const std::string& text_id, const std::string& detail) {
    std::cerr << detail << '\n';
    if (title()) {
        open_screen(ui::message_screen(text_id, detail));
    } else {
        frontend_->toasts.show(state_->strings().get(text_id + ".words"));
    }
}

void StateManager::show_storage_notices() {
    using persistence::NoticeKind;
    for (const auto& [kind, detail] : take_notices()) {
        switch (kind) {
            case NoticeKind::UsedBackup:
                show_message("notice.used_backup", detail);
                break;
            case NoticeKind::ProfileReset:
                show_message("notice.started_afresh", detail);
                break;
            case NoticeKind::NewerProfile:
                show_message("notice.newer_profile", detail);
                break;
            case NoticeKind::NoProfile:
                frontend_->menu_data.saves_current_game = false;
                show_message("notice.no_profile", detail);
                break;
            case NoticeKind::GameNotSaved:
                if (play()) play()->mark_unsaveable();
                frontend_->menu_data.saves_current_game = false;
                show_message("notice.game_not_saved", detail);
                break;
            case NoticeKind::NotSaved:
            case NoticeKind::NotRecorded:
                std::cerr << detail << '\n';
                frontend_->toasts.show(state_->strings().get(
                    kind == NoticeKind::NotSaved ? "notice.not_saved" : "notice.not_recorded"));
                break;
        }
    }
}

std::vector<persistence::StorageNotice> StateManager::take_notices() {
    return user_->collect_notices(play() ? play()->take_notices()
                                         : std::vector<persistence::StorageNotice>{});
}

void StateManager::refresh_menu_data() {
    ui::MenuData& data = frontend_->menu_data;
    if (title()) {
        list_user_files(data, user_->folder(), state_->assets(), frontend_->settings,
                        state_->context().rules);
        user_->flush();
    }
    data.saves_current_game = play() && play()->is_being_saved() && user_->can_save();
    user_->fill_menu_data(data, state_->assets(), state_->context().rules);
}

bool StateManager::sync_profile() {
    if (play()) play()->save();
    const bool is_saved = user_->flush();
    refresh_menu_data();
    return is_saved;
}

bool StateManager::close() {
    user_->settings().retry_unsaved();
    user_->save_settings();
    state_->leave();
    const bool is_saved = user_->flush() || !user_->can_save();
    const bool is_recorded = !user_->recording() || user_->recording()->finish();
    for (const persistence::StorageNotice& notice : take_notices())
        std::cerr << notice.detail << '\n';
    return is_saved && is_recorded;
}

// Announces each achievement that the step earned.
void StateManager::after_step(const Simulation& simulation, const Input& /*input*/,
                              const Events& /*events*/) {
    if (!play()) return;
    const Rules& rules = simulation.context().rules;
    const IdList& earned = play()->progress().achievements().log().earned;
    IdList& announced = frontend_->menu_data.earned_in_game;
    while (announced.size() < earned.size()) {
        announced.push_back(earned[announced.size()]);
        const std::optional<Id<Achievement>> id = rules.achievements.find(announced.back());
        if (!id) continue;
        frontend_->toasts.show(ui::achievement_toast_text(rules, *id));
        frontend_->presentation.play("achievement.earn");
    }
}

void StateManager::show_level_warnings() {
    frontend_->editor_notice.reset();
    if (dynamic_cast<ReplayState*>(state_.get()) || dynamic_cast<GuestState*>(state_.get())) return;
    // This reads through the disk, so that hot reload does not watch the files that it checks.
    const AssetPaths assets{state_->assets().home, state_->assets().mods};
    const check::NameWarnings::Found found = name_warnings_.report(assets, state_->context());

    if (play() && play()->is_watched()) {
        std::vector<std::string> warnings = state_->context().level.warnings;
        for (const Fault& fault : found.all) warnings.push_back(with_short_path(fault, assets));
        if (!warnings.empty())
            frontend_->editor_notice = {"watch.warnings",
                                        fmt::format("{}", fmt::join(warnings, "\n"))};
    } else if (found.first_new) {
        frontend_->toasts.show(state_->strings().get(
            "notice.wrong_name", {{"fault", with_short_path(*found.first_new, assets)}}));
    }
}

}  // namespace gg::app
