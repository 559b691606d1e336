#include "script/script_commands.hpp"

#include <ostream>

#include "content/level/linked_levels.hpp"
#include "content/limits.hpp"
#include "platform/files.hpp"
#include "script/expect.hpp"
#include "script/json.hpp"
#include "script/place_command.hpp"
#include "sim/load_rules.hpp"
#include "sim/loot/flight.hpp"

namespace gg::script {
namespace {

const Rules& rules_of(const Script& script) {
    return script.session.context().rules;
}

Controls& controls_of(Script& script) {
    return script.session.script_input().controls[script.player];
}

// Queues a command for the next tick, whereas Session::execute runs it at once.
void queue_command(Script& script, Command command) {
    script.session.script_input().commands.push_back(std::move(command));
}

void print_json(Script& script, const Json& json) {
    script.out << one_line(json) << '\n';
}

Buttons button_named(const Value& word) {
    return bit(static_cast<Button>(word.as_choice(kButtonNames)));
}

// Commands that set up the next game.

void run_level(Script& script, const Arguments& in) {
    script.session.start_level(find_level(script.session.assets(), in[0].text, script.folder),
                               in.where);
    script.player = 0;
}

void run_mode_command(Script& script, const Arguments& in) {
    constexpr std::int32_t kLastStop = 1000;
    Setup& setup = script.session.setup();
    setup.mode = static_cast<Mode>(in[0].as_choice(kModeNames));
    setup.stop = in.has(1) ? in[1].as_int(0, kLastStop) : 0;
    script.session.start_mode(in.where);
    script.player = 0;
}

void run_campaign(Script& script, const Arguments& in) {
    script.session.setup().mode = Mode::Campaign;
    script.session.setup().campaign = in[0].text;
    script.session.start_mode(in.where);
    script.player = 0;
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

// Commands that play.

// A player of the next game can be selected too, for `character`.
void run_player(Script& script, const Arguments& in) {
    Session& session = script.session;
    const auto seats = session.has_game()
                           ? static_cast<std::int32_t>(session.game().scene.players.size())
                           : kMaxPlayers;
    script.player = in[0].as_int(0, std::max(seats, session.setup().players) - 1);
}

void run_step(Script& script, const Arguments& in) {
    for (std::int32_t left = in[0].as_int(0, kMaxTicks); left > 0; --left) script.session.step();
}

void run_move(Script& script, const Arguments& in) {
    controls_of(script).move = {in[0].as_float(-1.0f, 1.0f), in[1].as_float(-1.0f, 1.0f)};
}

void run_aim(Script& script, const Arguments& in) {
    controls_of(script).aim = in.point(0);
    script.session.execute(TurnPlayer{script.player, in.point(0)});
}

void run_hold(Script& script, const Arguments& in) {
    Controls& controls = controls_of(script);
    if ((controls.held & button_named(in[0])) == 0) controls.set(button_named(in[0]), true);
}

void run_release(Script& script, const Arguments& in) {
    controls_of(script).set(button_named(in[0]), false);
}

void run_press(Script& script, const Arguments& in) {
    controls_of(script).pressed |= button_named(in[0]);
}

void run_drop(Script& script, const Arguments& in) {
    queue_command(script, DropFromSlot{script.player, in[0].as_int(), in[1].as_int(0, kMaxTotal)});
}

void run_use(Script& script, const Arguments& in) {
    queue_command(script, UseSlot{script.player, in[0].as_int()});
}

void run_shift(Script& script, const Arguments& in) {
    queue_command(script, MoveSlot{script.player, in[0].as_int(), in[1].as_int()});
}

void run_split(Script& script, const Arguments& in) {
    queue_command(script, SplitSlot{script.player, in[0].as_int(), in[1].as_int()});
}

void run_choose(Script& script, const Arguments& in) {
    script.session.execute(ChooseRelic{script.player, in[0].as_int()});
}

void run_buy(Script& script, const Arguments& in) {
    script.session.execute(BuyWare{script.player, in[0].as_int()});
}

void run_job(Script& script, const Arguments& in) {
    if (parse_number(in[0].text)) {
        script.session.execute(ChooseJob{script.player, in[0].as_int()});
    } else {
        script.session.execute(AssignJob{rules_of(script).jobs.require(in[0])});
    }
}

void run_keep(Script& script, const Arguments& in) {
    script.session.execute(KeepGold{script.player, in[0].as_int(0, kMaxTotal)});
}

void run_sell(Script& script, const Arguments& in) {
    script.session.execute(SellGood{script.player, in[0].as_int(0, std::int32_t{kGoodSlots} - 1)});
}

void run_drop_out(Script& script, const Arguments& /*in*/) {
    script.session.execute(DropOut{script.player});
}

void run_drop_in(Script& script, const Arguments& /*in*/) {
    const std::vector<std::string>& characters = script.session.setup().characters;
    const std::size_t seat = script.session.game().scene.players.size();
    script.session.execute(DropIn{script.player, seat < characters.size() ? characters[seat] : ""});
}

void run_bot(Script& script, const Arguments& in) {
    constexpr Names<2> kSwitch{"off", "on"};
    std::optional<bot::Bot>& seat = script.session.bots().at(script.player);
    if (in[0].as_choice(kSwitch) == 0) {
        seat.reset();
        return;
    }
    if (!seat) seat = script.session.bots().make_bot();
    if (in.has(1)) seat->skill = static_cast<bot::Skill>(in[1].as_choice(bot::kSkillNames));
}

// Commands that set up the scene.

void run_teleport(Script& script, const Arguments& in) {
    script.session.execute(Teleport{script.player, in.point(0)});
}

void run_go_to(Script& script, const Arguments& in) {
    const std::string map = map_key(script.session.context().level.file, in[0].text);
    if (!script.session.go_to_map(map, in.has(1) ? in[1].text : ""))
        in[0].throw_expected("one of the level's linked maps, relative to this one");
}

// Accepts a number of any size, because the game clamps it to the maximum.
std::int32_t unbounded_count(const Value& word, std::int32_t least) {
    const std::optional<double> number = parse_number(word.text);
    return number && *number > kMaxTotal ? kMaxTotal : word.as_int(least, kMaxTotal);
}

void run_set(Script& script, const Arguments& in) {
    const auto stat = static_cast<Stat>(in[0].as_choice(kStatNames));
    script.session.execute(SetStat{script.player, stat, unbounded_count(in[1], 0)});
}

void run_give(Script& script, const Arguments& in) {
    const ItemId item = rules_of(script).items.require(in[0]);
    script.session.execute(Give{script.player, item, in.has(1) ? unbounded_count(in[1], 1) : 1});
}

void run_place(Script& script, const Arguments& in) {
    script.session.execute(read_place(in, script.session.game().scene, rules_of(script)));
}

void run_toss(Script& script, const Arguments& in) {
    const auto speed = [&](std::size_t index) {
        return in[index].as_float(-kMaxTossSpeed, kMaxTossSpeed);
    };
    script.session.execute(TossLoot{.item = rules_of(script).items.require(in[0]),
                                    .count = in[1].as_int(1),
                                    .position = in.point(2),
                                    .velocity = {speed(4), speed(5)},
                                    .vz = speed(6)});
}

void run_clear(Script& script, const Arguments& in) {
    if (trim_lower(in[0].text) != "loot")
        Value{"what to clear", in[0].text, in.where}.throw_expected("loot");
    ClearLoot command;
    if (in.has(1)) command.id = in[1].as_int(0, kMaxTotal);
    script.session.execute(command);
}

void run_remove_wall(Script& script, const Arguments& in) {
    script.session.execute(RemoveWall{in.point(0)});
}

void run_open(Script& script, const Arguments& in) {
    const Serial id = in[0].as_int(0, kMaxTotal);
    const Scene& scene = script.session.game().scene;
    const auto has_id = [id](const auto& prop) { return prop.id == id; };
    if (std::none_of(scene.chests.begin(), scene.chests.end(), has_id) &&
        std::none_of(scene.tombs.begin(), scene.tombs.end(), has_id))
        in[0].throw_expected("the id of a chest or a tomb");
    script.session.execute(OpenChest{script.player, id});
}

void run_tune(Script& script, const Arguments& in) {
    const auto knob = static_cast<Knob>(in[0].as_choice(kKnobNames));
    script.session.execute(
        SetKnob{knob, in[1].as_float(knob_range(knob).min, knob_range(knob).max)});
}

// Commands that use files. An error in a file is reported at the line that names it.

void with_error_location(const Arguments& in, const std::function<void()>& use_file) {
    try {
        use_file();
    } catch (const InputError& error) {
        throw InputError(in.where, error.what());
    }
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

// Commands that inspect the game.

void run_look(Script& script, const Arguments& /*in*/) {
    const Scene& scene = script.session.game().scene;
    print_json(script, look_json(scene, rules_of(script), scene.players[script.player]));
}

void run_state(Script& script, const Arguments& /*in*/) {
    print_json(script, state_json(script));
}

void run_events(Script& script, const Arguments& /*in*/) {
    Json list = Json::array();
    for (const auto& [tick, event] : script.history.take_new())
        list.push_back(event_json(event, tick, rules_of(script)));
    print_json(script, list);
}

void run_screenshot(Script& script, const Arguments& in) {
    if (!script.screenshot) throw InputError(in.where, "there is no picture to save");
    const auto screen = in.has(1) ? static_cast<ScreenChoice>(in[1].as_choice(kScreenChoiceNames))
                                  : ScreenChoice::Play;
    with_error_location(in, [&] { script.screenshot(in[0].text, screen, script.player); });
}

void run_expect(Script& script, const Arguments& in) {
    const Expectation expectation{in[0], in[1], in[2],
                                  in.has(3) ? std::optional(in[3]) : std::nullopt};
    if (const std::optional<std::string> found = check_expectation(script, expectation)) {
        script.report_failure(format_diagnostic(
            in.where,
            fmt::format("expected {} {} {}, but {}", in[0].text, in[1].text, in[2].text, *found)));
    }
}

constexpr bool kBeforeLevel = false;

constexpr std::array kCommands{
    ScriptCommand{"level PATH", run_level, kBeforeLevel},
    ScriptCommand{"mod DIR", run_mod, kBeforeLevel},
    ScriptCommand{"mode MODE [STOP]", run_mode_command, kBeforeLevel},
    ScriptCommand{"campaign ID", run_campaign, kBeforeLevel},
    ScriptCommand{"difficulty NAME", run_difficulty, kBeforeLevel},
    ScriptCommand{"character ID", run_character, kBeforeLevel},
    ScriptCommand{"writ N", run_writ, kBeforeLevel},
    ScriptCommand{"rivals N", run_rivals, kBeforeLevel},
    ScriptCommand{"seed N", run_seed, kBeforeLevel},
    ScriptCommand{"players N", run_players, kBeforeLevel},
    ScriptCommand{"player N", run_player, kBeforeLevel},
    ScriptCommand{"step N", run_step},
    ScriptCommand{"move DX DY", run_move},
    ScriptCommand{"aim X Y", run_aim},
    ScriptCommand{"hold BUTTON", run_hold},
    ScriptCommand{"release BUTTON", run_release},
    ScriptCommand{"press BUTTON", run_press},
    ScriptCommand{"drop SLOT COUNT", run_drop},
    ScriptCommand{"use SLOT", run_use},
    ScriptCommand{"shift FROM TO", run_shift},
    ScriptCommand{"split SLOT COUNT", run_split},
    ScriptCommand{"choose N", run_choose},
    ScriptCommand{"buy N", run_buy},
    ScriptCommand{"job N|ID", run_job},
    ScriptCommand{"keep N", run_keep},
    ScriptCommand{"sell SLOT", run_sell},
    ScriptCommand{"drop_out", run_drop_out},
    ScriptCommand{"drop_in", run_drop_in},
    ScriptCommand{"bot on|off [SKILL]", run_bot},
    ScriptCommand{"teleport X Y", run_teleport},
    ScriptCommand{"go_to MAP [START]", run_go_to},
    ScriptCommand{"set STAT N", run_set},
    ScriptCommand{"give ITEM [COUNT]", run_give},
    ScriptCommand{"place CLASS X Y [name=value...]", run_place},
    ScriptCommand{"remove_wall X Y", run_remove_wall},
    ScriptCommand{"toss ITEM COUNT X Y VX VY VZ", run_toss},
    ScriptCommand{"clear loot [ID]", run_clear},
    ScriptCommand{"open ID", run_open},
    ScriptCommand{"tune KNOB VALUE", run_tune},
    ScriptCommand{"save FILE", run_save},
    ScriptCommand{"load FILE", run_load, kBeforeLevel},
    ScriptCommand{"state", run_state},
    ScriptCommand{"look", run_look},
    ScriptCommand{"events", run_events},
    ScriptCommand{"screenshot FILE [SCREEN]", run_screenshot},
    ScriptCommand{"expect PATH OP VALUE [TOLERANCE]", run_expect},
};

}  // namespace

std::span<const ScriptCommand> script_commands() {
    return kCommands;
}

}  // namespace gg::script
