// The commands that choose, start, save and restore a game.
#include "content/limits.hpp"
#include "platform/files.hpp"
#include "script/commands/script_commands.hpp"
#include "sim/load_rules.hpp"

namespace gg::script {
namespace {

// A game that cannot start leaves the setup as it was, because the script may go on.
void start_game(Script& script, const std::function<void(Session&)>& start) {
    const Setup before = script.session.setup();
    try {
        start(script.session);
    } catch (const InputError&) {
        script.session.setup() = before;
        throw;
    }
    script.player = 0;
}

void run_level(Script& script, const Arguments& in) {
    start_game(script, [&](Session& session) {
        session.start_level(find_level(session.assets(), in[0].text, script.folder), in.where);
    });
}

void run_mode_command(Script& script, const Arguments& in) {
    constexpr std::int32_t kLastStop = 1000;
    start_game(script, [&](Session& session) {
        session.setup().mode = static_cast<Mode>(in[0].as_choice(kModeNames));
        session.setup().stop = in.has(1) ? in[1].as_int(0, kLastStop) : 0;
        session.start_mode(in.where);
    });
}

void run_campaign(Script& script, const Arguments& in) {
    start_game(script, [&](Session& session) {
        session.setup().mode = Mode::Campaign;
        session.setup().campaign = in[0].text;
        session.start_mode(in.where);
    });
}

void run_difficulty(Script& script, const Arguments& in) {
    load_rules(asset_roots(script.session.assets())).difficulties.require(in[0]);
    script.session.setup().difficulty = in[0].text;
}

void run_character(Script& script, const Arguments& in) {
    load_rules(asset_roots(script.session.assets())).characters.require(in[0]);
    std::vector<std::string>& characters = script.session.setup().characters;
    characters.resize(std::max<std::size_t>(characters.size(), script.player + 1));
    characters[script.player] = in[0].text;
}

void run_writ(Script& script, const Arguments& in) {
    const Rules rules = load_rules(asset_roots(script.session.assets()));
    script.session.setup().writ =
        in[0].as_int(0, static_cast<std::int32_t>(rules.writs.ids().size()));
}

void run_rivals(Script& script, const Arguments& in) {
    script.session.setup().rivals = in[0].as_int(0, kMaxPlayers - 1);
}

void run_mod(Script& script, const Arguments& in) {
    add_mod(script.session.assets(), disk().resolve(script.folder, in[0].text), in.where);
}

void run_seed(Script& script, const Arguments& in) {
    script.session.setup().seed = in[0].as_seed();
}

void run_players(Script& script, const Arguments& in) {
    script.session.setup().players = in[0].as_int(1, kMaxPlayers);
}

void run_savings(Script& script, const Arguments& in) {
    script.session.set_carryover(persistence::read_carryover(in[0].text, in.where));
}

// A player of the next game can be selected too, for `character`.
void run_player(Script& script, const Arguments& in) {
    Session& session = script.session;
    const auto seats = session.has_game()
                           ? static_cast<std::int32_t>(session.game().scene.players.size())
                           : kMaxPlayers;
    script.player = in[0].as_int(0, std::max(seats, session.setup().players) - 1);
}

void run_save(Script& script, const Arguments& in) {
    with_error_location(in, [&] { script.session.save(in[0].text); });
}

// The file is looked for where `save` would put it, and then beside the script.
void run_load(Script& script, const Arguments& in) {
    std::error_code ignored;
    const std::filesystem::path beside = script.folder / in[0].text;
    const bool is_beside =
        !std::filesystem::exists(in[0].text, ignored) && std::filesystem::exists(beside, ignored);
    with_error_location(in, [&] { script.session.load(is_beside ? beside.string() : in[0].text); });
    if (script.player >= std::ssize(script.session.game().scene.players)) script.player = 0;
}

void run_reset(Script& script, const Arguments& in) {
    constexpr Names<2> kStarts{"level", "game"};
    const bool restarts_game =
        in.has(0) && Value{"what to reset", in[0].text, in.where}.as_choice(kStarts) == 1;
    script.restart_points.restore(restarts_game ? RestartPoints::Scope::Game
                                                : RestartPoints::Scope::Level);
    script.player = 0;
}

constexpr std::array kSetupCommands{
    ScriptCommand{"level PATH", run_level, Needs::Nothing},
    ScriptCommand{"mod DIR", run_mod, Needs::Nothing},
    ScriptCommand{"mode MODE [STOP]", run_mode_command, Needs::Nothing},
    ScriptCommand{"campaign ID", run_campaign, Needs::Nothing},
    ScriptCommand{"difficulty NAME", run_difficulty, Needs::Nothing},
    ScriptCommand{"character ID", run_character, Needs::Nothing},
    ScriptCommand{"writ N", run_writ, Needs::Nothing},
    ScriptCommand{"rivals N", run_rivals, Needs::Nothing},
    ScriptCommand{"seed N", run_seed, Needs::Nothing},
    ScriptCommand{"players N", run_players, Needs::Nothing},
    ScriptCommand{"savings JSON", run_savings, Needs::Nothing},
    ScriptCommand{"player N", run_player, Needs::Nothing},
    ScriptCommand{"save FILE", run_save},
    ScriptCommand{"load FILE", run_load, Needs::Nothing},
    ScriptCommand{"reset [level|game]", run_reset, Needs::Game},
};

}  // namespace

std::span<const ScriptCommand> setup_commands() {
    return kSetupCommands;
}

}  // namespace gg::script
