// The commands that print or check the game, and leave it as it is.
#include "script/commands/script_commands.hpp"
#include "script/state/state_condition.hpp"

namespace gg::script {
namespace {

void run_look(Script& script, const Arguments& /*in*/) {
    const Scene& scene = script.session.game().scene;
    print(script, look_json(scene, script.rules(), scene.players[script.player]));
}

void run_state(Script& script, const Arguments& in) {
    if (!in.has(0)) {
        print(script, state_json(script));
        return;
    }
    StatePath path(in[0]);
    const Lookup found = path.look_up(script);
    if (!found.problem.empty()) throw InputError(in.where, found.problem);
    print(script, *found.value);
}

void run_events(Script& script, const Arguments& /*in*/) {
    Json list = Json::array();
    for (const auto& [tick, event] : script.history.take_new())
        list.push_back(event_json(event, tick, script.rules()));
    print(script, list);
}

// Reads the optional SCREEN that follows a FILE.
FrameChoice frame_choice(const Script& script, const Arguments& in) {
    if (!script.pictures) throw InputError(in.where, "there is no picture to save");
    return {in.has(1) ? static_cast<ScreenChoice>(in[1].as_choice(kScreenChoiceNames))
                      : ScreenChoice::Play,
            script.player};
}

void run_screenshot(Script& script, const Arguments& in) {
    const FrameChoice frame = frame_choice(script, in);
    with_error_location(in, [&] { script.pictures->save(frame, in[0].text); });
    script.screenshots.insert(in[0].text);
}

void run_expect(Script& script, const Arguments& in) {
    StateCondition condition(in[0], in[1], in[2], in.has(3) ? std::optional(in[3]) : std::nullopt);
    if (const std::optional<Mismatch> mismatch = condition.check(script))
        fail(script, fmt::format("expected {}, but {}", condition.text(), mismatch->found));
}

// A screenshot is written in the working folder, but a test's own pictures must not depend on that.
void run_expect_picture(Script& script, const Arguments& in) {
    const FrameChoice frame = frame_choice(script, in);
    const std::filesystem::path path = script.screenshots.contains(in[0].text)
                                           ? std::filesystem::path(in[0].text)
                                           : disk().resolve(script.folder, in[0].text);
    std::optional<std::string> difference;
    with_error_location(in, [&] { difference = script.pictures->compare(frame, path); });
    if (difference)
        fail(script, fmt::format("expected picture {}, but {}", in[0].text, *difference));
}

constexpr std::array kInspectCommands{
    ScriptCommand{"state [PATH]", run_state},
    ScriptCommand{"look", run_look},
    ScriptCommand{"events", run_events},
    ScriptCommand{"screenshot FILE [SCREEN]", run_screenshot},
    ScriptCommand{"expect PATH OP VALUE [TOLERANCE]", run_expect},
    ScriptCommand{"expect picture FILE [SCREEN]", run_expect_picture},
};

}  // namespace

std::span<const ScriptCommand> inspect_commands() {
    return kInspectCommands;
}

}  // namespace gg::script
