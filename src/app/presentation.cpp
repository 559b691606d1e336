#include "app/presentation.hpp"

#include <iostream>

#include "audio/cues/cues.hpp"

namespace gg::app {
namespace {

constexpr std::string_view kTitleMusic = "lodge";

// The title's menu covers the left of the frame, so the bot is kept to the right.
render::Camera beside_the_menu(render::Camera camera, const Box& bounds) {
    constexpr Vec2 kAside{-105.0f, 0.0f};
    camera.centre = render::camera_at(camera.centre + kAside, bounds).centre;
    camera.last_centre = render::camera_at(camera.last_centre + kAside, bounds).centre;
    camera.shake_offset = {};
    return camera;
}

}  // namespace

Presentation::Presentation(SDL_Renderer& renderer, const settings::Settings& settings)
    : renderer_(&renderer), settings_(&settings) {}

void Presentation::follow(Session& session, Volume volume, bool fresh_assets) {
    AssetRoots roots = asset_roots(session.assets);
    std::unique_ptr<render::Canvas> canvas;
    if (fresh_assets || roots.folders != roots_.folders)
        canvas = std::make_unique<render::Canvas>(*renderer_, roots);
    auto world =
        std::make_unique<render::WorldRenderer>(canvas ? *canvas : *canvas_, *session.context);

    if (roots.folders != roots_.folders) {
        // There is one audio device, so the old mixer must go first.
        mixer_.reset();
        try {
            mixer_ = std::make_unique<audio::Mixer>(roots);
        } catch (const InputError&) {
            mixer_ = std::make_unique<audio::Mixer>(roots_);
            soundscape_.emplace(*mixer_);
            apply_settings();
            throw;
        }
        soundscape_.emplace(*mixer_);
    }
    world_ = std::move(world);
    if (canvas) canvas_ = std::move(canvas);
    roots_ = std::move(roots);
    session_ = &session;
    volume_ = volume;
    start_decor();

    session.watcher.entered = [this](const AssetPaths&, const LevelContext& context, const Game&) {
        world_.reset();
        start_decor();
        world_ = std::make_unique<render::WorldRenderer>(*canvas_, context);
    };
    session.watcher.jumped = [this] {
        start_decor();
        vfx_.banner.reset();
    };
    session.watcher.changed = [this](const Events& events) { react(events); };
    session.watcher.ticked = [this] {
        render::update_vfx(vfx_, session_->game.scene, *session_->context);
    };
}

void Presentation::start_decor() {
    vfx_ = render::make_vfx_state(session_->game.scene, *session_->context);
    captions_.clear();
    events_.clear();
    apply_settings();
    mixer_->play_music(volume_ == Volume::Aloud ? session_->context->level.music : kTitleMusic);
}

void Presentation::apply_settings() {
    using settings::percent_to_fraction;
    vfx_.comfort = {.shake = percent_to_fraction(settings_->shake),
                    .flashes = percent_to_fraction(settings_->flashes)};
    mixer_->set_volumes({.master = percent_to_fraction(settings_->master_volume),
                         .music = percent_to_fraction(settings_->music_volume),
                         .effects = percent_to_fraction(settings_->effects_volume)});
    if (!settings_->captions) captions_.clear();
}

void Presentation::react(const Events& events) {
    const Scene& scene = session_->game.scene;
    const Rules& rules = session_->context->rules;
    render::spawn_vfx(vfx_, events, scene, *session_->context);
    if (volume_ == Volume::Backdrop) return;

    events_.insert(events_.end(), events.begin(), events.end());
    soundscape_->play_events(events, scene, rules, vfx_.camera.centre);
    if (!settings_->captions) return;
    for (const Event& event : events) {
        for (const audio::Cue& cue : audio::cues_for(event, rules))
            ui::add_caption(captions_, cue.sounds, cue.position, vfx_.camera.centre, rules.strings);
    }
}

void Presentation::let_pass(double seconds, bool game_runs) {
    if (game_runs) {
        ui::age_captions(captions_, static_cast<float>(seconds));
    } else {
        idle_ms_ += static_cast<float>(seconds * 1000);
    }
    soundscape_->update(session_->game.scene, session_->context->rules, vfx_.camera.centre,
                        game_runs && volume_ == Volume::Aloud);
    mixer_->update(static_cast<float>(seconds));
    audible_seconds_ = mixer_->audible() ? audible_seconds_ + seconds : 0.0;
}

std::optional<std::string> Presentation::take_sound_message() {
    // A device that fails as soon as it is opened would otherwise give a message at every try.
    constexpr double kSteadySeconds = 2.0;
    const Strings& strings = session_->context->rules.strings;
    if (!mixer_->audible() && !told_of_silence_) {
        told_of_silence_ = true;
        std::cerr << "gravegoods: no sound: " << mixer_->error() << '\n';
        return strings.get("device.no_sound");
    }
    if (told_of_silence_ && audible_seconds_ > kSteadySeconds) {
        told_of_silence_ = false;
        return strings.get("device.sound_back");
    }
    return std::nullopt;
}

render::RenderState Presentation::render_state(float between) const {
    return {session_->game.scene, *session_->context, vfx_, between, idle_ms_};
}

void Presentation::draw(const ui::Screen& screen, const ui::UiContext& shown) {
    const render::Camera camera = vfx_.camera;
    if (volume_ == Volume::Backdrop)
        vfx_.camera = beside_the_menu(camera, session_->context->level.bounds);
    ui::draw_frame(*canvas_, *world_, screen, shown);
    vfx_.camera = camera;
}

}  // namespace gg::app
