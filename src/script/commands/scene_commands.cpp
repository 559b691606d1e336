// The commands that bypass the rules to set up a scene.
#include "content/level/linked_levels.hpp"
#include "content/limits.hpp"
#include "core/text.hpp"
#include "script/commands/place_command.hpp"
#include "script/commands/script_commands.hpp"
#include "script/commands/targets.hpp"
#include "sim/loot/flight.hpp"

namespace gg::script {
namespace {

void run_teleport(Script& script, const Arguments& in) {
    script.session.execute(Teleport{script.player, in.point(0)});
}

void run_teleport_to_name(Script& script, const Arguments& in) {
    const ScriptTarget target = require_target(script, in[0]);
    script.session.execute(Teleport{
        script.player,
        standing_point_for(target, script.session.game().scene, script.session.context())});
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
    const ItemId item = script.rules().items.require(in[0]);
    script.session.execute(Give{script.player, item, in.has(1) ? unbounded_count(in[1], 1) : 1});
}

void run_place(Script& script, const Arguments& in) {
    script.session.execute(read_place(in, script.session.game().scene, script.rules()));
}

void run_toss(Script& script, const Arguments& in) {
    const auto speed = [&](std::size_t index) {
        return in[index].as_float(-kMaxTossSpeed, kMaxTossSpeed);
    };
    script.session.execute(TossLoot{.item = script.rules().items.require(in[0]),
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
    const Scene& scene = script.session.game().scene;
    const Serial id =
        parse_number(in[0].text) ? in[0].as_int(0, kMaxTotal) : require_target(script, in[0]).id;
    const auto has_id = [id](const auto& prop) { return prop.id == id; };
    if (std::none_of(scene.chests.begin(), scene.chests.end(), has_id) &&
        std::none_of(scene.tombs.begin(), scene.tombs.end(), has_id))
        in[0].throw_expected("the id of a chest or a tomb, or its name");
    script.session.execute(OpenChest{script.player, id});
}

void run_tune(Script& script, const Arguments& in) {
    const auto knob = static_cast<Knob>(in[0].as_choice(kKnobNames));
    script.session.execute(
        SetKnob{knob, in[1].as_float(knob_range(knob).min, knob_range(knob).max)});
}

void run_recorded_command(Script& script, const Arguments& in) {
    script.session.execute(
        persistence::read_command(in[0].text, script.session.context(), in.where));
    // It may have been a GoToMap, which takes the players there at once.
    if (!script.session.has_remote_driver()) script.session.loop().enter_next_level_if_due();
}

constexpr std::array kSceneCommands{
    ScriptCommand{"teleport X Y", run_teleport},
    ScriptCommand{"teleport NAME", run_teleport_to_name},
    ScriptCommand{"go_to MAP [START]", run_go_to},
    ScriptCommand{"set STAT N", run_set},
    ScriptCommand{"give ITEM [COUNT]", run_give},
    ScriptCommand{"place CLASS X Y [name=value...]", run_place},
    ScriptCommand{"remove_wall X Y", run_remove_wall},
    ScriptCommand{"toss ITEM COUNT X Y VX VY VZ", run_toss},
    ScriptCommand{"clear loot [ID]", run_clear},
    ScriptCommand{"open ID|NAME", run_open},
    ScriptCommand{"tune KNOB VALUE", run_tune},
    ScriptCommand{"command JSON", run_recorded_command, Needs::Game},
};

}  // namespace

std::span<const ScriptCommand> scene_commands() {
    return kSceneCommands;
}

}  // namespace gg::script
