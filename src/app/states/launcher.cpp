#include "app/states/launcher.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "content/level/linked_levels.hpp"
#include "core/text.hpp"
#include "session/campaign_list.hpp"
#include "tiled/map_files.hpp"
#include "ui/screens/menus.hpp"

namespace gg::app {

void Launcher::launch(std::unique_ptr<AppState> first) {
    try {
        states_->switch_to(std::move(first));
    } catch (const InputError&) {
        // Sprites and sounds are loaded only now, so a mod may still turn out to be broken.
        states_->switch_to(factory_->make_first([this](AppState& state) {
            frontend_->presentation.load(state.assets(), state.context(),
                                         Presentation::Reload::Always);
        }));
    }
    frontend_->devices.assign_seats(options_->players);
    // The title shows in place of a game that would replace a saved one, and asks first.
    if (options_->start == LaunchOptions::Start::Game && states_->title())
        start_game({factory_->launch_config()});
}

void Launcher::start_game(const ui::StartGame& request) {
    const ui::GameConfig& config = request.config;
    const bool is_watched = is_watched_level(config);
    const bool is_saved = !is_watched && !options_->bots.plays_all_seats;
    if (is_saved && !request.may_replace && confirm_replacing(config, ui::StartGame{config, true}))
        return;

    const bool has_started = attempt([&] {
        std::unique_ptr<PlayState> state = factory_->make_new_game(config, is_watched);
        if (is_saved) state->set_replaced_games(game_to_replace_);
        states_->switch_to(std::move(state), is_watched ? Presentation::Reload::Always
                                                        : Presentation::Reload::IfModsChanged);
    });
    if (!has_started) return;
    if (config.seats.empty()) {
        frontend_->devices.assign_seats(config.players);
    } else {
        frontend_->devices.assign_seats(config.seats);
    }
}

// A designer who has been to the title can choose the level again, and it is watched again.
bool Launcher::is_watched_level(const ui::GameConfig& config) const {
    if (options_->watch && options_->mode == Mode::Campaign)
        return campaign_id(config) == campaign_id(factory_->launch_config());
    if (!options_->watch || options_->file.empty() || config.level.empty()) return false;
    const AssetPaths assets{states_->current().assets().home, states_->current().assets().mods};
    return disk().canonical(find_level(assets, config.level)) ==
           disk().canonical(find_level(assets, options_->file));
}

// The command line may spell the id in any case, or leave it out.
std::string Launcher::campaign_id(const ui::GameConfig& config) const {
    if (config.mode != Mode::Campaign) return {};
    return trim_lower(campaign_or_first(states_->current().context().rules, config.campaign));
}

void Launcher::continue_game(const std::string& id) {
    attempt([&] {
        const std::vector<persistence::GameSummary>& games = user_->profile()->games();
        const auto game = std::find_if(games.begin(), games.end(),
                                       [&](const auto& each) { return each.id == id; });
        if (game == games.end()) {
            states_->open_screen(ui::message_screen("notice.game_moved_on"));
        } else {
            enter_saved_game(factory_->make_resumed(*game));
        }
    });
}

void Launcher::restart() {
    if (states_->play())
        attempt([&] { states_->switch_to(factory_->make_restarted(*states_->play())); });
}

void Launcher::retry_from_checkpoint() {
    // A save file of a campaign that was already lost has no checkpoint.
    if (!states_->play() || !states_->play()->has_checkpoint()) {
        states_->open_screen(ui::confirm_screen("ask.restart_campaign", {ui::RestartLevel{}}));
        return;
    }
    attempt([&] { states_->switch_to(factory_->make_retried(*states_->play())); });
}

void Launcher::open_file(const ui::OpenUserFile& request) {
    std::error_code ignored;
    const std::filesystem::path path = std::filesystem::weakly_canonical(request.path, ignored);
    const std::string extension = trim_lower(path.extension().string());

    if (has_zip_extension(path) || std::filesystem::is_directory(path, ignored)) {
        open_mod(path);
    } else if (tiled::has_map_extension(path)) {
        start_game({{.level = path.string(), .players = options_->players}});
    } else if (extension == ".replay") {
        attempt([&] { states_->switch_to(factory_->make_replay(path)); });
    } else {
        attempt([&] { open_save(path, request); });
    }
}

void Launcher::open_mod(const std::filesystem::path& path) {
    ModList mods = frontend_->settings.mods;
    std::erase(mods, path.string());
    mods.push_back(path.string());
    if (!switch_mods(mods)) return;
    for (const ui::MenuMod& mod : frontend_->menu_data.mods) {
        if (mod.path == path.string())
            frontend_->toasts.show(
                states_->current().strings().get("notice.mod_on", {{"name", mod.name}}));
    }
}

void Launcher::open_save(const std::filesystem::path& path, const ui::OpenUserFile& request) {
    std::unique_ptr<PlayState> state = factory_->make_loaded(path);
    if (!request.may_replace &&
        confirm_replacing(state->config(), ui::OpenUserFile{request.path, true}))
        return;
    state->set_replaced_games(game_to_replace_);
    enter_saved_game(std::move(state));
}

// The player may have left in the middle of a fight, so time waits until the frame has been seen.
void Launcher::enter_saved_game(std::unique_ptr<PlayState> state) {
    constexpr double kDelaySeconds = 0.7;
    const std::int32_t players = state->config().players;
    states_->switch_to(std::move(state));
    frontend_->devices.assign_seats(players);
    frontend_->timestep.hold(kDelaySeconds);
}

// A game keeps the rules that it began with, so this saves it and leaves it.
bool Launcher::switch_mods(const ModList& mods) {
    if (!attempt([&] {
            states_->switch_to(factory_->make_title(mods, states_->current().game().seed));
        }))
        return false;
    user_->settings().set_mods(mods);
    states_->refresh_menu_data();
    return true;
}

void Launcher::go_to_title() {
    attempt([&] { show_title(); });
}

// The title must show even while a mod is broken, because that is where mods are switched off.
void Launcher::show_title() {
    const std::uint64_t seed = states_->title() ? states_->current().game().seed + 1
                                                : options_->seed.value_or(random_seed());
    try {
        states_->switch_to(factory_->make_title(frontend_->settings.mods, seed));
        title_error_.clear();
    } catch (const InputError& error) {
        states_->switch_to(std::make_unique<TitleState>(states_->current()));
        if (std::exchange(title_error_, error.what()) != error.what())
            states_->show_message("notice.broken_file", error.what());
    }
}

// If a file is broken, its error is shown over the running game, which continues.
void Launcher::reload() {
    Presentation& presentation = frontend_->presentation;
    const std::vector<Player> players = states_->current().game().scene.players;
    const std::string map = map_key(states_->current().context().level);
    const render::Camera camera = presentation.vfx().camera;
    frontend_->idle_seconds = 0.0;
    states_->play()->save();
    try {
        states_->switch_to(factory_->make_restarted(*states_->play()),
                           Presentation::Reload::Always);
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        frontend_->editor_notice = {"watch.broken", error.what(), true};
        return;
    }
    if (states_->play()->return_players(map, players)) presentation.vfx().camera = camera;
    presentation.vfx().banner.reset();
    presentation.play("menu.accept");
}

void Launcher::abandon(const InputError& error) {
    std::cerr << error.what() << '\n';
    title_error_ = error.what();
    show_title();
    states_->open_screen(ui::message_screen("notice.cannot_go_on", error.what()));
}

bool Launcher::attempt(const std::function<void()>& change) {
    // The next game must start from all that this one, and any other instance, has earned.
    states_->sync_profile();
    try {
        change();
        return true;
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        states_->open_screen(ui::message_screen("notice.cannot_open", error.what()));
        return false;
    }
}

bool Launcher::confirm_replacing(const ui::GameConfig& config, const ui::Request& retry) {
    states_->sync_profile();
    game_to_replace_.clear();
    const std::optional<ui::SavedGameEntry> saved =
        frontend_->menu_data.find_game(config.mode, campaign_id(config));
    if (!saved) return false;
    game_to_replace_[saved->id] = saved->revision;
    states_->open_screen(ui::confirm_screen(
        "ask.replace", {retry}, describe_saved_game(*saved, states_->current().strings())));
    return true;
}

}  // namespace gg::app
