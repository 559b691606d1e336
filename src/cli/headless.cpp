#include "cli/headless.hpp"

#include <iostream>

#include "app/scripting/offscreen_renderer.hpp"
#include "editor/check/name_warnings.hpp"
#include "persistence/profile/profile_file.hpp"
#include "persistence/profile/profile_merge.hpp"
#include "platform/stop_signals.hpp"
#include "session/recording.hpp"

namespace gg::cli {
namespace {

// Warns of wrong names in each level, and stops the run if a signal has arrived.
class HeadlessMonitor final : public GameListener {
public:
    explicit HeadlessMonitor(const Session& session) : session_(&session) {}

    void on_game_started(const Simulation& simulation) override { on_next_level(simulation); }
    void on_next_level(const Simulation& simulation) override {
        // A guest lacks the pictures of the host's mods, and cannot mend its level.
        const std::optional<OnlineRun>& run = session_->progress().online_run();
        if (!run || !run->is_guest()) warnings_.report(session_->assets(), simulation.context());
    }
    void after_step(const Simulation& /*simulation*/, const Input& input,
                    const Events& /*events*/) override {
        if (input.passes_time && StopSignals::caught())
            throw std::runtime_error("stopped by a signal");
    }

private:
    const Session* session_;
    check::NameWarnings warnings_;
};

std::shared_ptr<ui::Screen> make_screen(script::ScreenChoice choice, Mode mode,
                                        PlayerIndex player) {
    if (choice == script::ScreenChoice::Inventory) return ui::bag_screen(player);
    return choice == script::ScreenChoice::Pause ? ui::pause_screen() : ui::screen_for(mode);
}

persistence::Progress read_progress(const std::string& folder) {
    if (folder.empty()) return {};
    persistence::OpenedProfile opened = persistence::open_profile(folder);
    if (!opened.warning.empty()) std::cerr << opened.warning << '\n';
    persistence::ProfileCopies(persistence::profile_file(folder), {}).merge_into(opened.profile);
    return std::move(opened.profile.progress);
}

// The profile's games in progress belong to the window, and are left as they are.
void write_progress(const std::string& folder, const persistence::Progress& before,
                    const persistence::Progress& after) {
    if (folder.empty()) return;
    persistence::change_profile(folder, [&](persistence::Profile& profile) {
        persistence::add_contribution(profile, persistence::new_id(), before, after);
    });
}

}  // namespace

void run_headless(const GameOptions& options, const CommandContext& context,
                  script::Script::FailureHandler on_failure,
                  const std::function<void(script::Script&)>& play,
                  HeadlessSignals signal_handling) {
    const std::string& profile = context.options().profile;
    const persistence::Progress before = read_progress(profile);
    Session session(context.assets(), setup_from(options, context.options()), options.bots);
    session.progress().set(before);
    // With no display, a profile is one that the user named for the bot or the script to fill.
    session.progress().achievements().set_enabled(true);
    session.on_warning([](const std::string& warning) { std::cerr << warning << '\n'; });

    Recording recording(options.record);
    if (!options.record.empty()) {
        recording.attach(session);
        session.loop().add_listener(recording);
    }
    app::OffscreenRenderer renderer(session);
    HeadlessMonitor monitor(session);
    session.loop().add_listener(monitor);

    script::Script script(session, std::cout, std::move(on_failure));
    script.screenshot = [&](const std::filesystem::path& path, script::ScreenChoice choice,
                            PlayerIndex player) {
        context.save_png(*renderer.capture_frame(*make_screen(choice, session.game().mode, player)),
                         path);
    };
    std::optional<StopSignals> signals;
    if (!profile.empty() || !options.record.empty() ||
        signal_handling == HeadlessSignals::AlwaysDeferred)
        signals.emplace();

    std::exception_ptr error;
    try {
        play(script);
    } catch (...) {
        error = std::current_exception();
    }
    recording.finish();
    write_progress(profile, before, session.progress().get());
    if (const auto failures = recording.take_notices(); !failures.empty())
        throw std::runtime_error(failures.front().detail);
    if (signals) signals->release();
    if (error) std::rethrow_exception(error);
}

}  // namespace gg::cli
