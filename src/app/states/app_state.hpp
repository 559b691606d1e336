#pragma once

#include <memory>

#include "app/frontend.hpp"
#include "content/asset_paths.hpp"
#include "persistence/sources.hpp"
#include "session/game_loop.hpp"

namespace gg::app {

// What the window is showing: the title, a game or a replay. A state is fully loaded before it
// replaces the previous one, so a file that throws InputError changes nothing.
class AppState {
public:
    virtual ~AppState() = default;

    virtual GameLoop& loop() = 0;
    virtual const AssetPaths& assets() const = 0;
    virtual const persistence::GameSources& sources() const = 0;
    virtual std::shared_ptr<ui::Screen> make_screen() = 0;

    // Returns true if ticks should run.
    virtual bool is_running(const Frontend& frontend) const = 0;
    // Returns the rate of ticks, where 1 is kTicksPerSecond.
    virtual double speed(const Frontend& /*frontend*/) const { return 1.0; }
    virtual void step() { loop().step(); }
    // Returns false if the last step passed no time, so that there is nothing to interpolate.
    virtual bool is_moving() const { return true; }
    // Returns true if other machines share its time.
    virtual bool is_online() const { return false; }
    virtual render::LocalSeats local_seats() const { return render::kAllSeats; }

    // Runs when the state becomes the current one.
    virtual void enter(Frontend& /*frontend*/) {}
    // Runs before it is replaced or the program ends. It must not call SDL, because the display may
    // be gone.
    virtual void leave() {}
    // Runs at the start of each frame and after each request.
    virtual void update(Frontend& /*frontend*/) {}
    // Receives the requests of its screens that App does not handle itself.
    virtual void execute(const ui::Request& /*request*/, Frontend& /*frontend*/) {}
    virtual void fill_ui_context(ui::UiContext& ctx) const { ctx.allows_joining = false; }

    // These apply only while the state is running.
    virtual bool confines_pointer() const { return false; }
    virtual bool keeps_screen_on() const { return false; }

    const Game& game() { return loop().simulation().game(); }
    LevelContext& context() { return loop().simulation().context(); }
    const Strings& strings() { return context().rules.strings; }
};

}  // namespace gg::app
