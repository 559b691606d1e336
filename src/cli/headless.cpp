#include "cli/headless.hpp"

#include <set>

#include "app/scripting/script_pictures.hpp"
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
    HeadlessMonitor(const Session& session, std::ostream& messages)
        : session_(&session), warnings_(messages) {}

    void on_game_started(const Simulation& simulation) override { on_next_level(simulation); }
    void on_next_level(const Simulation& simulation) override {
        // A guest lacks the pictures of the host's mods, and cannot mend its level.
        const std::optional<OnlineRun>& run = session_->progress().online_run();
        if (run && run->is_guest()) return;
        // A check reads every asset file, which is far too slow for each `reset`.
        std::erase_if(checked_, [](const auto& level) { return level.expired(); });
        if (checked_.insert(simulation.shared_context()).second)
            warnings_.report(session_->assets(), simulation.context());
    }
    void after_step(const Simulation& /*simulation*/, const Input& input,
                    const Events& /*events*/) override {
        if (input.passes_time) StopSignals::throw_if_caught();
    }

private:
    const Session* session_;
    check::NameWarnings warnings_;
    std::set<std::weak_ptr<LevelContext>, std::owner_less<>> checked_;
};

persistence::Progress read_progress(const std::string& folder, std::ostream& messages) {
    if (folder.empty()) return {};
    persistence::OpenedProfile opened = persistence::open_profile(folder);
    if (!opened.warning.empty()) messages << opened.warning << '\n';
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
                  const HeadlessOptions& headless,
                  const std::function<void(script::Script&)>& play) {
    std::ostream& messages = *headless.messages;
    const std::string& profile = context.options().profile;
    const persistence::Progress before = read_progress(profile, messages);
    Session session(context.assets(), setup_from(options, context.options()), options.bots);
    session.progress().set(before);
    // With no display, a profile is one that the user named for the bot or the script to fill.
    session.progress().achievements().set_enabled(true);
    session.on_warning([&](const std::string& warning) { messages << warning << '\n'; });

    Recording recording(options.record);
    if (!options.record.empty()) {
        recording.attach(session);
        session.loop().add_listener(recording);
    }
    app::ScriptPictures pictures(session, context.png_writer());
    if (headless.updates_pictures) pictures.accept_differences(messages);
    HeadlessMonitor monitor(session, messages);
    session.loop().add_listener(monitor);

    script::Script script(session, *headless.output, {});
    script.pictures = &pictures;
    std::optional<StopSignals> signals;
    if (!profile.empty() || !options.record.empty() ||
        headless.signals == HeadlessSignals::AlwaysDeferred)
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
