// The commands that do what a player could.
#include "content/limits.hpp"
#include "core/text.hpp"
#include "script/commands/script_commands.hpp"
#include "script/commands/targets.hpp"

namespace gg::script {
namespace {

Controls& controls_of(Script& script) {
    return script.session.script_input().controls[script.player];
}

// Queues a command for the next tick, whereas Session::execute runs it at once.
void queue_command(Script& script, Command command) {
    script.session.script_input().commands.push_back(std::move(command));
}

Buttons button_named(const Value& word) {
    return bit(static_cast<Button>(word.as_choice(kButtonNames)));
}

void run_move(Script& script, const Arguments& in) {
    controls_of(script).move = {in[0].as_float(-1.0f, 1.0f), in[1].as_float(-1.0f, 1.0f)};
}

void aim_at_point(Script& script, Vec2 point) {
    controls_of(script).aim = point;
    script.session.execute(TurnPlayer{script.player, point});
}

void run_aim(Script& script, const Arguments& in) {
    aim_at_point(script, in.point(0));
}

void run_aim_at_name(Script& script, const Arguments& in) {
    aim_at_point(script, require_target(script, in[0]).position);
}

void run_pointer(Script& script, const Arguments& in) {
    controls_of(script).aim = in.point(0);
}

void run_pointer_off(Script& script, const Arguments& /*in*/) {
    controls_of(script).aim.reset();
}

void run_hold(Script& script, const Arguments& in) {
    Controls& controls = controls_of(script);
    const Buttons button = button_named(in[0]);
    if (in.has(1)) {
        require_keyword(in[1], "unpressed");
    } else if ((controls.held & button) == 0) {
        controls.pressed |= button;
    }
    controls.held |= button;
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
        script.session.execute(AssignJob{script.rules().jobs.require(in[0])});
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
    const std::optional<std::size_t> skill =
        in.has(1) ? std::optional(in[1].as_choice(bot::kSkillNames)) : std::nullopt;
    if (!seat) seat = script.session.bots().make_bot();
    if (skill) seat->skill = static_cast<bot::Skill>(*skill);
}

constexpr std::array kPlayCommands{
    ScriptCommand{"move DX DY", run_move},
    ScriptCommand{"aim X Y", run_aim},
    ScriptCommand{"aim NAME", run_aim_at_name},
    ScriptCommand{"pointer X Y", run_pointer},
    ScriptCommand{"pointer off", run_pointer_off},
    ScriptCommand{"hold BUTTON [unpressed]", run_hold},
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
};

}  // namespace

std::span<const ScriptCommand> play_commands() {
    return kPlayCommands;
}

}  // namespace gg::script
