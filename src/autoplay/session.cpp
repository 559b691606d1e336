#include "autoplay/session.hpp"

namespace gg::autoplay {
namespace {

void feed(Session& session, const Input& input) {
    Events events;
    tick(session.game, *session.stage, input, events);
    session.watcher.changed(events);
    if (changes_remainders(events)) session.setup.remainders = remainders_of(session.game);
    for (Event& event : events)
        session.history.push_back({session.game.scene.tick, std::move(event)});
}

}  // namespace

void enter_level(Session& session, const std::filesystem::path& path, const Where& named_at) {
    // The watcher may still refer to the old stage until it is told of the new.
    const std::unique_ptr<Stage> old = std::exchange(
        session.stage, open_stage(session.library, path, named_at, session.watcher.warn));
    session.game = new_game(*session.stage, session.setup);
    session.input = {};
    session.addressed = 0;
    session.history.clear();
    session.history_reported = 0;
    session.watcher.entered(session.library, *session.stage, session.game);
}

void step(Session& session) {
    feed(session, session.input);
    session.watcher.ticked();
    session.input.commands.clear();
    for (Controls& controls : session.input.controls) controls.pressed = 0;
}

void arrange(Session& session, Command command) {
    feed(session, {.commands = {std::move(command)}, .passes_time = false});
}

}  // namespace gg::autoplay
