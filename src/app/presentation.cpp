#include "app/presentation.hpp"

#include <algorithm>
#include <iostream>

#include "audio/cues/cues.hpp"

namespace gg::app {
namespace {

constexpr std::string_view kTitleMusic = "lodge";

// The title's menu covers the left of the frame, so the bot is kept to the right.
render::Camera beside_the_menu(render::Camera camera, const Box& bounds) {
    constexpr Vec2 kOffset{-105.0f, 0.0f};
    camera.centre = render::camera_at(camera.centre + kOffset, bounds).centre;
    camera.last_centre = render::camera_at(camera.last_centre + kOffset, bounds).centre;
    camera.shake_offset = {};
    return camera;
}

}  // namespace

void Presentation::load(const AssetPaths& assets, const LevelContext& context, Reload reload) {
    // The mods in use are not read again, so that the title can show while one of them is broken.
    const bool has_other_mods =
        roots_.folders.empty() || !std::equal(assets.mods.begin(), assets.mods.end(),
                                              roots_.folders.begin() + 1, roots_.folders.end());
    AssetRoots roots =
        has_other_mods ? asset_roots(assets) : AssetRoots{roots_.folders, assets.files};
    std::unique_ptr<render::Canvas> canvas;
    if (has_other_mods || reload == Reload::Always)
        canvas = std::make_unique<render::Canvas>(*renderer_, roots);
    auto world = std::make_unique<render::WorldRenderer>(canvas ? *canvas : *canvas_, context);

    try {
        if (has_other_mods) open_mixer(roots);
    } catch (const InputError&) {
        open_mixer(roots_);
        apply_settings();
        throw;
    }
    world_ = std::move(world);
    if (canvas) canvas_ = std::move(canvas);
    roots_ = std::move(roots);
}

void Presentation::open_mixer(const AssetRoots& roots) {
    mixer_.reset();  // there is one audio device, so the old mixer must close it first
    mixer_ = std::make_unique<audio::Mixer>(roots, sound_output_);
    game_audio_.emplace(*mixer_);
}

void Presentation::follow(GameLoop& loop, Style style) {
    loop_ = &loop;
    style_ = style;
    reset_effects();
    loop.add_listener(*this);
}

void Presentation::on_next_level(const Simulation& simulation) {
    world_.reset();
    reset_effects();
    world_ = std::make_unique<render::WorldRenderer>(*canvas_, simulation.context());
}

void Presentation::on_jump(const Simulation& /*simulation*/) {
    reset_effects();
    vfx_.banner.reset();
}

void Presentation::after_step(const Simulation& /*simulation*/, const Input& input,
                              const Events& events) {
    render::spawn_vfx(vfx_, events, scene(), context());
    if (style_ == Style::Foreground) {
        events_.insert(events_.end(), events.begin(), events.end());
        play_sounds(events);
    }
    if (input.passes_time) render::update_vfx(vfx_, scene(), context());
}

void Presentation::reset_effects() {
    vfx_ = render::make_vfx_state(scene(), context(), vfx_.camera.local_seats);
    captions_.clear();
    events_.clear();
    apply_settings();
    mixer_->play_music(style_ == Style::Foreground ? context().level.music : kTitleMusic);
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

void Presentation::play_sounds(const Events& events) {
    const Rules& rules = context().rules;
    game_audio_->play_events(events, scene(), context(), vfx_.camera.centre);
    if (!settings_->captions) return;
    for (const Event& event : events) {
        const audio::SoundSource source = audio::find_sound_source(event, scene(), context().level);
        for (const audio::Cue& cue : audio::cues_for(event, rules, source)) {
            for (const audio::SoundName& sound : cue.sounds) {
                if (ui::add_caption(captions_, sound.join_into(sound_id_), cue.position,
                                    vfx_.camera.centre, rules.strings))
                    break;
            }
        }
    }
}

const Events& Presentation::take_events() {
    taken_events_.swap(events_);
    events_.clear();
    return taken_events_;
}

void Presentation::update(double seconds, bool is_running) {
    if (is_running) {
        ui::age_captions(captions_, static_cast<float>(seconds));
    } else {
        idle_ms_ += static_cast<float>(seconds * 1000);
    }
    game_audio_->update(scene(), context().rules, vfx_.camera.centre,
                        is_running && style_ == Style::Foreground);
    mixer_->update(static_cast<float>(seconds));
    audible_seconds_ = mixer_->audible() ? audible_seconds_ + seconds : 0.0;
}

std::optional<std::string> Presentation::take_sound_message() {
    // A device that fails as soon as it is opened would otherwise give a message at every try.
    constexpr double kSteadySeconds = 2.0;
    const Strings& strings = context().rules.strings;
    if (!mixer_->audible() && !has_reported_silence_) {
        has_reported_silence_ = true;
        std::cerr << "gravegoods: no sound: " << mixer_->error() << '\n';
        return strings.get("device.no_sound");
    }
    if (has_reported_silence_ && audible_seconds_ > kSteadySeconds) {
        has_reported_silence_ = false;
        return strings.get("device.sound_back");
    }
    return std::nullopt;
}

render::RenderState Presentation::render_state(float interpolation) const {
    return {scene(), context(), vfx_, interpolation, idle_ms_};
}

void Presentation::draw(const ui::Screen& screen, const ui::UiContext& ctx) {
    const render::Camera camera = vfx_.camera;
    if (style_ == Style::Backdrop) vfx_.camera = beside_the_menu(camera, context().level.bounds);
    ui::draw_frame(*canvas_, *world_, screen, ctx);
    vfx_.camera = camera;
}

}  // namespace gg::app
