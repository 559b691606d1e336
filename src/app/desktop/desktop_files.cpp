// The desktop's dealings with the disk, and what it tells the player of them.
#include <iostream>

#include "app/desktop/desktop.hpp"
#include "app/desktop/user_folder.hpp"
#include "core/text.hpp"
#include "ui/menus.hpp"

namespace gg::app {
namespace {

Library with_mods(const Library& given, const std::vector<std::string>& mods) {
    Library library{.home = given.home};
    for (const std::string& mod : mods) add_mod(library, mod);
    library.mods.insert(library.mods.end(), given.mods.begin(), given.mods.end());
    return library;
}

bool mods_load(const Library& given, const std::vector<std::string>& mods) {
    try {
        const std::vector<std::filesystem::path> roots = asset_roots(with_mods(given, mods));
        load_rules(roots);
        view::load_sprites(roots);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

std::string words_id_for(store::Notice::Kind kind) {
    switch (kind) {
        case store::Notice::Kind::UsedBackup:
            return "notice.used_backup";
        case store::Notice::Kind::StartedAfresh:
            return "notice.started_afresh";
        case store::Notice::Kind::NewerProfile:
            return "notice.newer_profile";
        case store::Notice::Kind::SecondCopy:
            return "notice.second_copy";
        case store::Notice::Kind::NoProfile:
            return "notice.no_profile";
        case store::Notice::Kind::NotSaved:
            break;
    }
    return "notice.not_saved";
}

}  // namespace

Library Desktop::library() const {
    return with_mods(given_library_, settings_.mods);
}

void Desktop::open_file(const ui::OpenFile& request) {
    std::error_code ignored;
    const std::filesystem::path path = std::filesystem::weakly_canonical(request.path, ignored);
    const std::string extension = folded(path.extension().string());

    if (std::filesystem::is_directory(path, ignored)) {
        std::vector<std::string> mods = settings_.mods;
        std::erase(mods, path.string());
        mods.push_back(path.string());
        if (switch_mods(mods))
            toast(strings().get("notice.mod_on", {{"name", path.filename().string()}}));
    } else if (extension == ".tmx") {
        start({{.level = path.string(), .players = options_.players}});
    } else if (extension == ".replay") {
        attempt([&] { present(replay_act(library(), path)); });
    } else {
        attempt([&] {
            std::unique_ptr<Act> act = loaded_act(library(), keeper(), path);
            if (request.may_replace ||
                !asks_to_replace(act->order.mode, ui::OpenFile{request.path, true}))
                resume(std::move(act));
        });
    }
}

void Desktop::change_settings(const settings::Settings& changed) {
    if (changed == settings_) return;
    if (changed.mods != settings_.mods && !switch_mods(changed.mods)) return;
    settings_ = changed;
    settings_changed_ = true;
    window_.apply(settings_);
    theatre_.apply_settings();
}

// A game has the rules that it began with, so this leaves it, saved, for the title.
bool Desktop::switch_mods(const std::vector<std::string>& mods) {
    if (!attempt([&] { present(backdrop_act(with_mods(given_library_, mods), game().seed)); }))
        return false;
    settings_.mods = mods;
    settings_changed_ = true;
    take_stock();
    return true;
}

// A mod that was sound when it was switched on must not keep the game from starting. If no one
// mod is to blame, they all go.
void Desktop::drop_broken_mods(const InputError& error) {
    std::vector<std::string> sound;
    for (const std::string& mod : settings_.mods) {
        sound.push_back(mod);
        if (!mods_load(given_library_, sound)) sound.pop_back();
    }
    if (sound == settings_.mods) sound.clear();
    settings_.mods = sound;
    settings_changed_ = true;
    mod_fault_ = error.what();
}

void Desktop::save_settings() {
    if (!std::exchange(settings_changed_, false) || folder_.empty()) return;
    try {
        settings::write_settings(settings_path(folder_), settings_);
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        toast(strings().get("notice.settings_not_saved"));
    }
}

void Desktop::save_game() {
    if (act_->kind != Act::Kind::Game) return;
    autoplay::autosave(act_->session);
    take_stock();
}

// If the last save fails she is told, once, while she can still do something about it.
void Desktop::quit() {
    save_game();
    if (keeper_) keeper_->flush();
    if (hear_notices() && !std::exchange(warned_of_loss_, true)) {
        open_screen(ui::message_screen("notice.last_not_saved"));
    } else {
        quitting_ = true;
    }
}

bool Desktop::close() {
    save_settings();
    autoplay::close_game(act_->session);
    return !hear_notices();
}

bool Desktop::hear_notices() {
    std::vector<store::Notice> notices = autoplay::take_notices(act_->session);
    // The title, a replay and a bot's game have no keeper to ask.
    if (keeper_) {
        for (store::Notice& notice : keeper_->take_notices()) notices.push_back(std::move(notice));
    }
    bool failed = false;
    for (const store::Notice& notice : notices) {
        using Kind = store::Notice::Kind;
        const std::string id = words_id_for(notice.kind);
        if (notice.kind == Kind::NotSaved) {
            failed = true;
            std::cerr << notice.detail << '\n';
            toast(strings().get(id));
            continue;
        }
        can_save_ =
            can_save_ && (notice.kind == Kind::UsedBackup || notice.kind == Kind::StartedAfresh);
        shelf_.keeps_this_game = shelf_.keeps_this_game && can_save_;
        tell(id, notice.detail);
    }
    return failed;
}

// In a menu it waits to be read. It does not stop a game.
void Desktop::tell(const std::string& id, const std::string& detail) {
    std::cerr << detail << '\n';
    if (act_->kind == Act::Kind::Backdrop) {
        open_screen(ui::message_screen(id, detail));
    } else {
        toast(strings().get(id + ".words"));
    }
}

void Desktop::toast(std::string text) {
    constexpr std::size_t kMostWaiting = 3;
    const auto is_same = [&](const ui::Toast& waiting) { return waiting.text == text; };
    if (std::any_of(toasts_.begin(), toasts_.end(), is_same)) return;
    if (toasts_.size() == kMostWaiting) toasts_.pop_front();
    toasts_.push_back({std::move(text)});
    untouched_seconds_ = 0.0;
}

void Desktop::age_toast(double seconds) {
    if (toasts_.empty()) return;
    toasts_.front().seconds_left -= static_cast<float>(seconds);
    if (toasts_.front().seconds_left >= 0.0f) return;
    toasts_.pop_front();
    untouched_seconds_ = 0.0;
}

void Desktop::take_stock() {
    if (act_->kind == Act::Kind::Backdrop)
        stock_shelf(shelf_, folder_, act_->session.library, settings_, strings());
    shelf_.keeps_this_game = act_->kind == Act::Kind::Game && can_save_ && !options_.bot &&
                             outcome_of(game()) == Outcome::Playing;
    if (!keeper_) return;

    shelf_.bank = keeper_->progress().savings.bank;
    shelf_.best_scores.clear();
    for (const store::Score& score : keeper_->progress().best_scores)
        shelf_.best_scores.push_back(score.score);
    shelf_.in_progress.clear();
    for (const store::GameSummary& kept : keeper_->games())
        shelf_.in_progress.push_back({kept.mode, kept.night, kept.players, kept.ticks});
}

void Desktop::take_screenshot() {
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
