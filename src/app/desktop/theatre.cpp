#include "app/desktop/theatre.hpp"

#include <iostream>

#include "audio/cues.hpp"

namespace gg::app {
namespace {

constexpr std::string_view kTitleMusic = "lodge";

// The title's menu covers the left of the frame, so the bot is kept to the right.
view::Camera beside_the_menu(view::Camera camera, const Box& bounds) {
    constexpr Vec2 kAside{-105.0f, 0.0f};
    camera.centre = view::camera_at(camera.centre + kAside, bounds).centre;
    camera.last_centre = view::camera_at(camera.last_centre + kAside, bounds).centre;
    camera.jolt = {};
    return camera;
}

}  // namespace

Theatre::Theatre(SDL_Renderer& renderer, const settings::Settings& settings)
    : renderer_(&renderer), settings_(&settings) {}

void Theatre::follow(autoplay::Session& session, Volume volume, bool fresh_assets) {
    std::vector<std::filesystem::path> roots = asset_roots(session.library);
    std::unique_ptr<view::Canvas> canvas;
    if (fresh_assets || roots != roots_) canvas = std::make_unique<view::Canvas>(*renderer_, roots);
    auto world = std::make_unique<view::WorldPainter>(canvas ? *canvas : *canvas_, *session.stage);

    if (roots != roots_) {
        // There is one audio device, so the old mixer must go first.
        mixer_.reset();
        try {
            mixer_ = std::make_unique<mixer::Mixer>(roots);
        } catch (const InputError&) {
            mixer_ = std::make_unique<mixer::Mixer>(roots_);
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

    session.watcher.entered = [this](const Library&, const Stage& stage, const Game&) {
        world_.reset();
        start_decor();
        world_ = std::make_unique<view::WorldPainter>(*canvas_, stage);
    };
    session.watcher.jumped = [this] {
        start_decor();
        decor_.banner.reset();
    };
    session.watcher.changed = [this](const Events& events) { react(events); };
    session.watcher.ticked = [this] {
        view::advance(decor_, session_->game.scene, *session_->stage);
    };
}

void Theatre::start_decor() {
    decor_ = view::new_decor(session_->game.scene, *session_->stage);
    captions_.clear();
    events_.clear();
    apply_settings();
    mixer_->play_music(volume_ == Volume::Aloud ? session_->stage->level.music : kTitleMusic);
}

void Theatre::apply_settings() {
    using settings::share_of;
    decor_.comfort = {.shake = share_of(settings_->shake), .flashes = share_of(settings_->flashes)};
    mixer_->set_volumes({.master = share_of(settings_->master_volume),
                         .music = share_of(settings_->music_volume),
                         .effects = share_of(settings_->effects_volume)});
    if (!settings_->captions) captions_.clear();
}

void Theatre::react(const Events& events) {
    const Scene& scene = session_->game.scene;
    const Rules& rules = session_->stage->rules;
    view::react(decor_, events, scene, *session_->stage);
    if (volume_ == Volume::Backdrop) return;

    events_.insert(events_.end(), events.begin(), events.end());
    soundscape_->hear(events, scene, rules, decor_.camera.centre);
    if (!settings_->captions) return;
    for (const Event& event : events) {
        for (const audio::Cue& cue : audio::cues_for(event, rules))
            ui::add_caption(captions_, cue.sounds, cue.position, decor_.camera.centre,
                            rules.strings);
    }
}

void Theatre::let_pass(double seconds, bool game_runs) {
    if (game_runs) {
        ui::age_captions(captions_, static_cast<float>(seconds));
    } else {
        idle_ms_ += static_cast<float>(seconds * 1000);
    }
    soundscape_->follow(session_->game.scene, session_->stage->rules, decor_.camera.centre,
                        game_runs && volume_ == Volume::Aloud);
    mixer_->update(static_cast<float>(seconds));
    audible_seconds_ = mixer_->audible() ? audible_seconds_ + seconds : 0.0;
}

std::optional<std::string> Theatre::take_sound_message() {
    // A device that fails as soon as it is opened would otherwise give a message at every try.
    constexpr double kSteadySeconds = 2.0;
    const Strings& strings = session_->stage->rules.strings;
    if (!mixer_->audible() && !told_of_silence_) {
        told_of_silence_ = true;
        std::cerr << "gravegoods: no sound: " << mixer_->fault() << '\n';
        return strings.get("device.no_sound");
    }
    if (told_of_silence_ && audible_seconds_ > kSteadySeconds) {
        told_of_silence_ = false;
        return strings.get("device.sound_back");
    }
    return std::nullopt;
}

view::Moment Theatre::moment(float between) const {
    return {session_->game.scene, *session_->stage, decor_, between, idle_ms_};
}

void Theatre::draw(const ui::Screen& screen, const ui::Shown& shown) {
    const view::Camera camera = decor_.camera;
    if (volume_ == Volume::Backdrop)
        decor_.camera = beside_the_menu(camera, session_->stage->level.bounds);
    ui::draw_frame(*canvas_, *world_, screen, shown);
    decor_.camera = camera;
}

}  // namespace gg::app
