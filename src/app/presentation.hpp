#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "audio/cues/game_audio.hpp"
#include "content/asset_paths.hpp"
#include "session/game_loop.hpp"
#include "settings/settings.hpp"
#include "ui/hud/captions.hpp"
#include "ui/screen.hpp"

namespace gg::app {

// Listens to one game at a time, and produces its picture, sound and captions. The sprites and
// sounds are loaded once, and kept for every level.
class Presentation final : private GameListener {
public:
    // A backdrop, behind the title menu, is silent apart from the title's music.
    enum class Style { Foreground, Backdrop };
    enum class Reload { IfModsChanged, Always };

    // The renderer and the settings must outlive this object.
    Presentation(SDL_Renderer& renderer, const settings::Settings& settings,
                 audio::MixerOutput sound_output = audio::MixerOutput::Device)
        : renderer_(&renderer), settings_(&settings), sound_output_(sound_output) {}

    // Loads the sprites, sounds and map images for a level. If it throws InputError, nothing has
    // changed. Otherwise call follow before drawing.
    void load(const AssetPaths& assets, const LevelContext& context, Reload reload);
    // Starts listening to the loop whose level was loaded. Call unfollow first, if there was
    // another.
    void follow(GameLoop& loop, Style style);
    void unfollow() { loop_->remove_listener(*this); }
    void set_local_seats(render::LocalSeats seats) { vfx_.camera.local_seats = seats; }

    // Call this after the settings have changed.
    void apply_settings();
    // Call this on each frame, whether or not it is drawn.
    void update(double seconds, bool is_running);
    // Returns the events since the last call. They are valid until the next one.
    const Events& take_events();
    // Returns a message for the player, once, when the sound has been lost or has come back.
    std::optional<std::string> take_sound_message();

    render::RenderState render_state(float interpolation) const;
    void draw(const ui::Screen& screen, const ui::UiContext& ctx);

    render::Canvas& canvas() { return *canvas_; }
    render::VfxState& vfx() { return vfx_; }
    const ui::Captions& captions() const { return captions_; }
    void play(std::string_view sound) { mixer_->play(sound); }
    // Produces the next frames of sound, if the output is offline. `mix` must be silent on entry.
    void mix_into(std::span<audio::StereoFrame> mix) { mixer_->mix_into(mix); }

private:
    void on_game_started(const Simulation& simulation) override { on_next_level(simulation); }
    void on_next_level(const Simulation& simulation) override;
    void on_jump(const Simulation& simulation) override;
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

    void open_mixer(const AssetRoots& roots);
    void reset_effects();
    void play_sounds(const Events& events);
    const Scene& scene() const { return loop_->simulation().game().scene; }
    const LevelContext& context() const { return loop_->simulation().context(); }

    SDL_Renderer* renderer_;
    const settings::Settings* settings_;
    audio::MixerOutput sound_output_;
    GameLoop* loop_ = nullptr;
    Style style_ = Style::Foreground;

    AssetRoots roots_;  // of the sprites and sounds that are loaded
    std::unique_ptr<render::Canvas> canvas_;
    std::unique_ptr<render::WorldRenderer> world_;
    std::unique_ptr<audio::Mixer> mixer_;
    std::optional<audio::GameAudio> game_audio_;
    double audible_seconds_ = 0.0;  // since the audio device was last missing
    bool has_reported_silence_ = false;

    render::VfxState vfx_;
    ui::Captions captions_;
    Events events_;
    Events taken_events_;   // swapped with `events_`, so that both keep their capacity
    std::string sound_id_;  // reused, so that a tick does not allocate
    float idle_ms_ = 0.0f;
};

}  // namespace gg::app
