#pragma once

#include <memory>

#include "audio/cues/game_audio.hpp"
#include "session/session.hpp"
#include "settings/settings.hpp"
#include "ui/hud/captions.hpp"
#include "ui/screen.hpp"

namespace gg::app {

// Follows one session at a time, and makes its picture, its sound and its captions. The sprites
// and sounds are loaded once, and stay for every level.
class Presentation {
public:
    // Whether the game is heard, or only the music of the menus.
    enum class Volume { Aloud, Backdrop };

    // Both must outlive it.
    Presentation(SDL_Renderer& renderer, const settings::Settings& settings);
    Presentation(const Presentation&) = delete;
    Presentation& operator=(const Presentation&) = delete;
    ~Presentation() = default;

    // Becomes the session's watcher, in place of following any other. With `fresh_assets`, or when
    // the session's mods are not the last one's, it loads the sprites and sounds again. If it
    // throws, nothing has changed.
    void follow(Session& session, Volume volume, bool fresh_assets = false);

    // After the settings have changed.
    void apply_settings();
    // Each frame, whether or not it is drawn.
    void let_pass(double seconds, bool game_runs);
    // What has happened since this was last asked.
    Events take_events() { return std::exchange(events_, {}); }

    // What to tell the player, once, when the sound has been lost or has come back.
    std::optional<std::string> take_sound_message();

    render::RenderState render_state(float between) const;
    void draw(const ui::Screen& screen, const ui::UiContext& shown);

    render::Canvas& canvas() { return *canvas_; }
    render::VfxState& vfx() { return vfx_; }
    const ui::Captions& captions() const { return captions_; }
    void play(std::string_view sound) { mixer_->play(sound); }

private:
    void start_decor();
    void react(const Events& events);

    SDL_Renderer* renderer_;
    const settings::Settings* settings_;
    const Session* session_ = nullptr;
    Volume volume_ = Volume::Aloud;

    AssetRoots roots_;  // of the assets that are loaded
    std::unique_ptr<render::Canvas> canvas_;
    std::unique_ptr<render::WorldRenderer> world_;
    std::unique_ptr<audio::Mixer> mixer_;
    std::optional<audio::GameAudio> soundscape_;
    double audible_seconds_ = 0.0;  // since the audio device was last missing
    bool told_of_silence_ = false;

    render::VfxState vfx_;
    ui::Captions captions_;
    Events events_;
    float idle_ms_ = 0.0f;
};

}  // namespace gg::app
