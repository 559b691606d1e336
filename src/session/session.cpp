#include "session/session.hpp"

#include "session/books.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/seats.hpp"

namespace gg {
namespace {

void seat_bot(Session& session, PlayerIndex seat) {
    session.bots[seat].reset();
    if (session.bots_play_all || is_bot_playing(session.game, seat))
        session.bots[seat] = bot::Bot{session.skill};
}

// The arena's bots take over from people who leave, and make way for people who join.
void follow_seats(Session& session, const Events& events) {
    for (const Event& event : events) {
        if (const auto* const left = std::get_if<PlayerLeft>(&event)) {
            session.input.controls[left->player] = {};
            seat_bot(session, left->player);
        } else if (const auto* const joined = std::get_if<PlayerJoined>(&event)) {
            seat_bot(session, joined->player);
        }
    }
}

void feed(Session& session, const Input& input) {
    note_coming(session, input);
    Events events;
    tick(session.game, *session.context, input, events);
    follow_seats(session, events);
    note_done(session, input, events);

    session.watcher.changed(events);
    if (!session.keeps_history) return;
    for (Event& event : events) session.history.push_back({session.game.tick, std::move(event)});
}

persistence::LoadedLevel load_stage(const Session& session,
                                    std::shared_ptr<const persistence::RulesSource> rules,
                                    const std::filesystem::path& level, std::uint64_t seed,
                                    const SourceLocation& named_at) {
    persistence::LoadedLevel staged =
        persistence::capture_level(*session.assets.files, std::move(rules), level, seed, named_at);
    for (const std::string& warning : staged.context->level.warnings) session.watcher.warn(warning);
    return staged;
}

// A save names its own levels, and may be from anyone. So unless the rules name the same one, a
// level must be inside a folder where levels are looked for.
std::filesystem::path map_for(const Session& session, const Destination& destination) {
    const std::string stand_in = fallback_level(session.game, session.context->rules);
    const std::filesystem::path written =
        std::filesystem::path(destination.level).lexically_normal();
    const bool stays_inside = written.is_relative() && *written.begin() != "..";
    std::filesystem::path map = find_level(session.assets, destination.level);
    std::error_code ignored;
    if (destination.level == stand_in ||
        (stays_inside && std::filesystem::is_regular_file(map, ignored)))
        return map;
    session.watcher.warn(fmt::format(
        "this game's next level, {}, is missing, perhaps with its mod. {} is played in its place",
        destination.level, stand_in));
    return find_level(session.assets, stand_in);
}

void go_to(Session& session, const Destination& destination) {
    persistence::LoadedLevel old;
    if (!destination.level.empty()) {
        persistence::LoadedLevel next = load_stage(
            session, session.sources.rules, map_for(session, destination), destination.seed, {});
        old = swap_in(session, std::move(next), std::move(session.game));
    }
    advance_level(session.game, *session.context);
    persistence::discard_level_orphans(session.shelf);
    note_new_level(session);
    session.watcher.entered(session.assets, *session.context, session.game);
}

void seat_bots(Session& session) {
    session.bots = {};
    for (const Player& player : session.game.scene.players) seat_bot(session, player.index);
}

}  // namespace

void enter_stage(Session& session, persistence::LoadedLevel staged) {
    session.setup.persistent_pickups = session.progress.loot_left;
    session.setup.savings = session.progress.savings;
    Game game = new_game(*staged.context, session.setup);

    close_books(session);
    const persistence::LoadedLevel old = swap_in(session, std::move(staged), std::move(game));
    seat_bots(session);
    session.shelf.clear();
    session.input = {};
    session.addressed = 0;
    session.history.clear();
    session.history_reported = 0;
    open_books(session);
    session.watcher.entered(session.assets, *session.context, session.game);
}

void enter_level(Session& session, const std::filesystem::path& path,
                 const SourceLocation& named_at) {
    Setup& setup = session.setup;
    if (traits_of(setup.mode).structure == Structure::Stops) setup.mode = Mode::Level;
    setup.stop = 0;
    setup.explicit_level = true;
    enter_stage(session, load_stage(session, persistence::capture_rules(session.assets), path,
                                    setup.seed, named_at));
}

void enter_mode(Session& session, const SourceLocation& named_at) {
    const std::shared_ptr<const persistence::RulesSource> rules =
        persistence::capture_rules(session.assets);
    validate_mode_levels(session.assets, rules->rules, session.setup.mode);
    session.setup.explicit_level = false;
    const Destination first = first_destination(rules->rules, session.setup);
    enter_stage(session, load_stage(session, rules, find_level(session.assets, first.level),
                                    first.seed, named_at));
}

void step(Session& session) {
    Input input = session.input;
    for (const Player& player : session.game.scene.players) {
        if (std::optional<bot::Bot>& bot = session.bots[player.index])
            bot::play(*bot, session.game, *session.context, player.index, input);
    }
    feed(session, input);
    session.input.commands.clear();
    for (Controls& controls : session.input.controls) controls.pressed = 0;
    session.watcher.ticked();

    if (const auto destination = next_destination(session.game, session.context->rules))
        go_to(session, *destination);
    save_if_due(session);
}

void arrange(Session& session, Command command) {
    feed(session, {.commands = {std::move(command)}, .passes_time = false});
    save_if_due(session);
}

persistence::LoadedLevel swap_in(Session& session, persistence::LoadedLevel staged, Game game) {
    session.game = std::move(game);
    return {std::exchange(session.context, std::move(staged.context)),
            std::exchange(session.sources, std::move(staged.sources))};
}

}  // namespace gg
