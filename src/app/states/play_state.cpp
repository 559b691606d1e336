#include "app/states/play_state.hpp"

#include <algorithm>
#include <iostream>
#include <random>

#include "content/level/linked_levels.hpp"
#include "sim/load_rules.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/seats.hpp"
#include "ui/screens/drop_in_menu.hpp"
#include "ui/screens/ending.hpp"

namespace gg::app {
namespace {

void announce(Frontend& frontend, const Strings& strings, std::string_view text_id,
              PlayerIndex player) {
    frontend.toasts.show_status(strings.get(text_id, {{"count", std::to_string(player + 1)}}));
}

// Gives each seat after the people's a character, and repeats none until all are in use.
void add_bot_characters(Setup& setup, const Rules& rules) {
    std::vector<std::string>& party = setup.characters;
    party.resize(std::max<std::size_t>(party.size(), setup.players),
                 std::string(kDefaultCharacter));
    std::vector<std::string> ids = rules.characters.names();
    std::rotate(ids.begin(), ids.begin() + static_cast<std::ptrdiff_t>(setup.seed % ids.size()),
                ids.end());
    std::stable_partition(ids.begin(), ids.end(), [&](const std::string& id) {
        return std::find(party.begin(), party.end(), id) == party.end();
    });
    for (std::size_t next = 0; party.size() < kMaxPlayers; ++next)
        party.push_back(ids[next % ids.size()]);
}

}  // namespace

std::uint64_t random_seed() {
    return std::random_device{}();
}

PlayState::PlayState(AssetPaths assets, const PlayOptions& options)
    : options_(options), session_(std::move(assets), {}, options.bots) {
    session_.on_warning([](const std::string& warning) { std::cerr << warning << '\n'; });
    if (!options.profile) return;
    autosaver_.emplace(session_, *options.profile, &checkpoints_);
    if (options.is_watched) autosaver_->skip_game();
    if (!options.recording)
        auto_recording_.emplace(session_, options.profile->folder(), options.is_watched);
}

void PlayState::start(const ui::GameConfig& config, std::optional<std::uint64_t> default_seed) {
    configure(config, default_seed);
    session_.start_level_or_mode(config.level);
    config_.campaign = game().run.campaign;
}

void PlayState::restart(const PlayState& previous, std::optional<std::uint64_t> default_seed) {
    has_saved_level_ = previous.has_saved_level_;
    if (has_saved_level_) {
        configure(previous.restart_config(), default_seed);
        session_.start_from_sources(previous.sources(),
                                    previous.session_.context().level.map.where);
        for (PlayerIndex seat = 0; seat < kMaxPlayers; ++seat) {
            if (const auto& old_bot = previous.session_.bots().at(seat))
                session_.bots().at(seat) = bot::Bot{old_bot->skill};
        }
    } else {
        start(previous.restart_config(), default_seed);
    }
    set_replaced_games(previous.games_to_retire());
}

void PlayState::load_checkpoint(const PlayState& previous) {
    const CheckpointKeeper::Shared checkpoint = previous.checkpoints_.get();
    const SourceLocation where = previous.session_.context().level.map.where;
    persistence::RetiredGames replaced = previous.games_to_retire();
    restore_checkpoint(session_, *checkpoint, where);
    set_replaced_games(std::move(replaced));
}

void PlayState::retry(const PlayState& previous) {
    load_checkpoint(previous);
    config_ = previous.config_;
    const Game& lost = previous.session_.game();
    // DropIn fills the lowest free seat, so every seat is filled before those that were left are
    // freed.
    for (PlayerIndex seat = 0; seat < human_seat_count(lost); ++seat) {
        if (!is_human_playing(game(), seat))
            session_.execute(DropIn{seat, lost.scene.players[seat].character.id});
    }
    for (PlayerIndex seat = 0; seat < human_seat_count(game()); ++seat) {
        if (!is_human_playing(lost, seat) && can_drop_out(game(), seat))
            session_.execute(DropOut{seat});
    }
    if (autosaver_ && previous.autosaver_)
        autosaver_->set_keeps_seed(previous.autosaver_->keeps_seed());
}

bool PlayState::return_players(const std::string& map, const std::vector<Player>& players) {
    if (map != map_key(context().level) && !session_.go_to_map(map)) return false;
    // An exit under the start that the players arrive at does not work until they step off it.
    const std::vector<NamedStart>& starts = context().level.named_starts;
    const auto nearest = std::min_element(
        starts.begin(), starts.end(), [&](const NamedStart& a, const NamedStart& b) {
            return distance(a.position, players.front().position) <
                   distance(b.position, players.front().position);
        });
    if (has_linked_exit(context().level) && nearest != starts.end())
        session_.go_to_map(map, std::string(nearest->name));
    for (const Player& player : players) {
        session_.execute(Teleport{player.index, player.position});
        session_.execute(TurnPlayer{player.index, player.aim_point});
    }
    return true;
}

void PlayState::resume(const persistence::GameSummary& game) {
    autosaver_.value().resume(game);
    configure_from_game();
}

void PlayState::load(const std::filesystem::path& save) {
    session_.load(save);
    configure_from_game();
}

void PlayState::configure(const ui::GameConfig& config, std::optional<std::uint64_t> default_seed) {
    config_ = config;
    Setup& setup = session_.setup();
    setup.seed = config.seed.value_or(default_seed.value_or(random_seed()));
    setup.players = config.players;
    setup.mode = config.mode;
    setup.difficulty = config.difficulty;
    setup.rivals = config.rivals;
    setup.campaign = config.campaign;
    setup.characters = config.characters;
    setup.writ = config.writ;
    if (traits_of(config.mode).party == Party::Versus)
        add_bot_characters(setup, load_rules(asset_roots(assets())));
    if (autosaver_) autosaver_->set_keeps_seed(config.seed || default_seed);
}

void PlayState::configure_from_game() {
    has_saved_level_ = game().run.keeps_level;
    config_ = {.mode = game().mode,
               .difficulty = game().run.difficulty,
               .players = human_seat_count(game()),
               .rivals = game().run.rivals,
               .campaign = game().run.campaign,
               .writ = std::min(game().run.writ,
                                static_cast<std::int32_t>(context().rules.writs.names().size()))};
    if (autosaver_ && autosaver_->keeps_seed()) config_.seed = game().seed;
}

ui::GameConfig PlayState::restart_config() const {
    const Game& current = session_.game();
    ui::GameConfig config = config_;
    config.characters.clear();
    for (const auto is_playing : {is_human_playing, is_bot_playing}) {
        for (const Player& player : current.scene.players) {
            if (!is_playing(current, player.index)) continue;
            // A saved game keeps a character whose mod is off, but a new one cannot have it.
            const std::string& id = player.character.id;
            config.characters.push_back(session_.context().rules.characters.find(id) ? id : "");
        }
    }
    return config;
}

std::shared_ptr<ui::Screen> PlayState::make_screen() {
    return ui::screen_for(game().mode);
}

double PlayState::speed(const Frontend& frontend) const {
    return settings::percent_to_fraction(frontend.settings.game_speed);
}

void PlayState::enter(Frontend& frontend) {
    session_.set_player_input(frontend.device_input);
    // A save from a script may hold pending input, which must not be saved again once it is stale.
    session_.script_input() = {};
    if (!options_.recording) return;
    options_.recording->attach(session_);
    session_.loop().add_listener(*options_.recording);
}

void PlayState::leave() {
    save();
    if (auto_recording_) auto_recording_->finish();
    if (options_.recording) {
        options_.recording->detach();
        session_.loop().remove_listener(*options_.recording);
    }
    if (options_.profile) options_.profile->flush();
}

// Keeps the devices' seats in step with the people in the game. A restart is for those people.
void PlayState::update(Frontend& frontend) {
    frontend.devices.seating().match_players(ui::human_players(game()));
    config_.players = humans_playing(game());
    config_.rivals = players_in_level(game().scene) - config_.players;
}

void PlayState::execute(const ui::Request& request, Frontend& frontend) {
    if (const auto* const command = std::get_if<Command>(&request)) session_.execute(*command);
    if (const auto* const joining = std::get_if<ui::JoinGame>(&request)) join(*joining, frontend);
    if (const auto* const leaving = std::get_if<ui::LeaveGame>(&request))
        drop_out(leaving->player, frontend);
}

// Joining and leaving are commands, so that a replay records them.
void PlayState::join(const ui::JoinGame& request, Frontend& frontend) {
    input::Seating& seating = frontend.devices.seating();
    const std::optional<PlayerIndex> player =
        seat_for_drop_in(game(), seating.former_player_with(request.device));
    if (!player) return;
    session_.execute(DropIn{player, request.character});
    seating.add(*player, request.device);
    announce(frontend, strings(), "roster.joined", *player);
}

void PlayState::drop_out(PlayerIndex player, Frontend& frontend) {
    if (!can_drop_out(game(), player)) return;
    session_.execute(DropOut{player});
    frontend.devices.seating().remove(player);
    announce(frontend, strings(), "roster.left", player);
}

void PlayState::fill_ui_context(ui::UiContext& ctx) const {
    ctx.allows_joining = !options_.bots.plays_all_seats;
    for (PlayerIndex seat = 0; seat < kMaxPlayers; ++seat)
        ctx.has_bot[seat] = session_.bots().at(seat).has_value();
}

// Someone who is watching the bot has nothing to aim.
bool PlayState::confines_pointer() const {
    return is_in_progress() && !options_.has_editor && !options_.bots.plays_all_seats;
}

void PlayState::save() {
    if (autosaver_) autosaver_->save();
}

void PlayState::set_replaced_games(persistence::RetiredGames games) {
    if (autosaver_) autosaver_->set_replaced_games(std::move(games));
}

persistence::RetiredGames PlayState::games_to_retire() const {
    return autosaver_ ? autosaver_->games_to_retire() : persistence::RetiredGames{};
}

bool PlayState::is_being_saved() const {
    return autosaver_ && !options_.is_watched && !is_unsaveable_ &&
           ui::can_play_on(session_.game());
}

std::vector<persistence::StorageNotice> PlayState::take_notices() {
    if (!auto_recording_) return {};
    return auto_recording_->take_notices();
}

}  // namespace gg::app
