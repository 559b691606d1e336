#include "app/states/state_factory.hpp"

#include <algorithm>

#include "app/scripting/script_state.hpp"
#include "session/campaign_list.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg::app {
namespace {

// Throws InputError if the command line chose what the setup screen would not offer.
void require_unlocked(const LaunchOptions& options, const persistence::Progress& progress,
                      const Rules& rules) {
    for (const std::string& id : options.characters) {
        const Character& character = require_character(rules, id);
        const auto lock =
            character_lock(progress.savings, rules, rules.characters.find(character.id).value());
        if (!lock) continue;
        const std::string& achievement = rules.achievements.name(*lock);
        throw InputError({"gravegoods"},
                         fmt::format(R"(the character "{}" is locked until you earn "{}": {})",
                                     character.id, display_name(rules, "achievement", achievement),
                                     description_of(rules, "achievement", achievement)));
    }
    if (options.writ > progress.highest_writ) {
        throw InputError({"gravegoods"}, fmt::format("writ {} is locked; the highest so far is {}, "
                                                     "and a win at that level unlocks the next",
                                                     options.writ, progress.highest_writ));
    }
}

}  // namespace

StateFactory::StateFactory(const LaunchOptions& options, AssetPaths assets, UserData& user,
                           const HotReload& hot_reload)
    : options_(&options), assets_(std::move(assets)), user_(&user), hot_reload_(&hot_reload) {}

// A mod that worked when it was switched on must not stop the game from starting.
std::unique_ptr<AppState> StateFactory::make_first(const std::function<void(AppState&)>& prepare) {
    if (options_->start == LaunchOptions::Start::Script) return make_script();
    const auto make = [&](const ModList& mods) {
        std::unique_ptr<AppState> state = make_first_with(mods);
        if (prepare) prepare(*state);
        return state;
    };
    const auto loads = [&](const ModList& mods) {
        try {
            return make(mods) != nullptr;
        } catch (const InputError&) {
            return false;
        }
    };

    const ModList all = enabled_mods();
    try {
        return make(all);
    } catch (const InputError& error) {
        const std::optional<ModList> working = working_mods(all, loads);
        if (!working) throw;
        user_->settings().set_mods(*working);
        mod_errors_ += (mod_errors_.empty() ? "" : "\n") + std::string(error.what());
        for (const std::string& mod : all) {
            if (std::find(working->begin(), working->end(), mod) == working->end())
                mod_errors_ += '\n' + format_diagnostic({mod}, "switched off");
        }
        return make(*working);
    }
}

std::unique_ptr<AppState> StateFactory::make_first_with(const ModList& mods) const {
    if (options_->start == LaunchOptions::Start::Replay)
        return std::make_unique<ReplayState>(assets_with(mods), options_->file);
    if (options_->start == LaunchOptions::Start::Game || options_->online.hosts) {
        // The game is loaded even if a question or a lobby must come first, to report a bad file at
        // once.
        std::unique_ptr<PlayState> state = make_empty_game(mods, options_->watch, options_->bots);
        state->start(launch_config(), options_->seed);
        if (user_->profile() && !options_->bots.plays_all_seats)
            require_unlocked(*options_, user_->profile()->progress(), state->context().rules);
        if (!options_->online.hosts && !would_replace_saved_game(*state)) return state;
    }
    return make_title(mods, options_->seed.value_or(random_seed()));
}

bool StateFactory::would_replace_saved_game(PlayState& state) const {
    const persistence::ProfileStore* const profile = user_->profile();
    if (!profile || options_->bots.plays_all_seats || options_->watch) return false;
    return std::any_of(profile->games().begin(), profile->games().end(),
                       [&](const persistence::GameSummary& game) {
                           return game.mode == options_->mode && game.online_run.empty() &&
                                  game.campaign.id == state.config().campaign &&
                                  can_resume(game, state.assets(), state.context().rules);
                       });
}

ui::GameConfig StateFactory::launch_config() const {
    return {.mode = options_->mode,
            .level = options_->file,
            .difficulty = options_->difficulty,
            .players = options_->players,
            .rivals = options_->rivals,
            .campaign = options_->campaign,
            .characters = options_->characters,
            .writ = options_->writ};
}

std::unique_ptr<TitleState> StateFactory::make_title(const ModList& mods,
                                                     std::uint64_t seed) const {
    return std::make_unique<TitleState>(assets_with(mods), seed);
}

std::unique_ptr<PlayState> StateFactory::make_new_game(const ui::GameConfig& config,
                                                       bool is_watched) const {
    std::unique_ptr<PlayState> state = make_empty_game(enabled_mods(), is_watched, options_->bots);
    state->start(config, options_->seed);
    return state;
}

std::unique_ptr<PlayState> StateFactory::make_restarted(const PlayState& previous) const {
    std::unique_ptr<PlayState> state =
        make_empty_game(enabled_mods(), previous.is_watched(), options_->bots);
    state->restart(previous, options_->seed);
    return state;
}

std::unique_ptr<PlayState> StateFactory::make_retried(const PlayState& previous) const {
    std::unique_ptr<PlayState> state =
        make_empty_game(enabled_mods(), previous.is_watched(), options_->bots);
    state->retry(previous);
    return state;
}

std::unique_ptr<PlayState> StateFactory::make_resumed(const persistence::GameSummary& game) const {
    std::unique_ptr<PlayState> state = make_empty_game(enabled_mods(), false, {});
    state->resume(game);
    return state;
}

std::unique_ptr<PlayState> StateFactory::make_loaded(const std::filesystem::path& save) const {
    std::unique_ptr<PlayState> state = make_empty_game(enabled_mods(), false, {});
    state->load(save);
    return state;
}

// The script must play as it does with no display, so the player's own mods and profile stay out.
std::unique_ptr<AppState> StateFactory::make_script() const {
    const bool has_profile = !options_->profile.empty() && user_->profile();
    return std::make_unique<ScriptState>(
        assets_, *options_, has_profile ? user_->profile()->progress() : persistence::Progress{});
}

std::unique_ptr<ReplayState> StateFactory::make_replay(const std::filesystem::path& file) const {
    return std::make_unique<ReplayState>(assets_with(enabled_mods()), file);
}

std::unique_ptr<PlayState> StateFactory::make_empty_game(const ModList& mods, bool is_watched,
                                                         BotOptions bots) const {
    AssetPaths assets = assets_with(mods, is_watched ? hot_reload_->files() : disk());
    return std::make_unique<PlayState>(std::move(assets), play_options_with(bots, is_watched));
}

// What the bot wins does not go in the player's profile.
PlayOptions StateFactory::play_options_with(BotOptions bots, bool is_watched) const {
    return {.profile = bots.plays_all_seats ? nullptr : user_->profile(),
            .recording = user_->recording(),
            .bots = bots,
            .is_watched = is_watched,
            .has_editor = options_->watch};
}

AssetPaths StateFactory::assets_with(const ModList& mods, const FileSystem& files) const {
    AssetPaths assets{
        .home = assets_.home, .files = &files, .duplicate_mods = assets_.duplicate_mods};
    for (const std::string& mod : mods) add_mod(assets, mod);
    for (const std::filesystem::path& mod : assets_.mods) add_mod(assets, mod);
    return assets;
}

}  // namespace gg::app
