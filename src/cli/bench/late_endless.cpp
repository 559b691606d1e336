#include "cli/bench/late_endless.hpp"

#include "cli/bench/bench_map.hpp"
#include "platform/folders.hpp"
#include "session/recording.hpp"

namespace gg::cli {

LateEndlessResult run_late_endless(const AssetPaths& assets, std::uint64_t seed,
                                   std::int32_t seconds) {
    // A game in a window is always recorded, so this one is too.
    Recording recording(null_device());
    Session session(with_bench_mod(assets, "fight"),
                    {.seed = seed, .players = kMaxPlayers, .mode = Mode::Endless},
                    {.plays_all_seats = true});
    recording.attach(session);
    session.loop().add_listener(recording);
    session.start_mode();

    const Rules& rules = session.context().rules;
    for (const ItemId item : rules.items.ids()) {
        if (rules.items[item].relic) session.execute(Give{0, item, 1});
    }
    for (std::int32_t now = 0; now < seconds * kTicksPerSecond; ++now) session.step();

    const persistence::Snapshot start = session.snapshot();
    const auto play_minute = [&](TimeSamples& ticks) {
        std::int64_t allocations = 0;
        for (std::int32_t now = 0; now < kTicksPerMinute; ++now) {
            ticks.measure([&] {
                const std::int64_t before = thread_allocations();
                session.step();
                allocations += thread_allocations() - before;
            });
        }
        return allocations;
    };
    LateEndlessResult result;
    result.allocations = play_minute(result.ticks);

    session.game() = start.game;
    for (PlayerIndex seat = 0; seat < kMaxPlayers; ++seat)
        session.bots().at(seat).value().state = start.bots[seat].value().state;
    TimeSamples repeated;
    result.steady_allocations = play_minute(repeated);
    result.enemies = session.game().scene.enemies.size();
    result.loot = loot_count(session.game().scene);
    recording.finish();
    return result;
}

}  // namespace gg::cli
