#include "cli/video/clip_player.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "gfx/images.hpp"

namespace gg::cli {
namespace {

void ramp_gain(std::span<audio::StereoFrame> mix, float first, float last) {
    const float step = (last - first) / static_cast<float>(mix.size() - 1);
    for (std::size_t index = 0; index < mix.size(); ++index) {
        const float gain = first + step * static_cast<float>(index);
        mix[index].left *= gain;
        mix[index].right *= gain;
    }
}

}  // namespace

ClipPlayer::ClipPlayer(ReplayPlayer& replay, std::vector<ReplayClip> clips)
    : replay_(&replay),
      clips_(std::move(clips)),
      frame_(gfx::new_surface(render::kFrameWidth, render::kFrameHeight)),
      renderer_(gfx::take_ownership(SDL_CreateSoftwareRenderer(frame_.get()))),
      presentation_(*renderer_, settings::default_settings(), audio::MixerOutput::Offline) {
    presentation_.load(replay.assets(), replay.context(), app::Presentation::Reload::Always);
    presentation_.follow(replay.loop(), app::Presentation::Style::Foreground);
}

bool ClipPlayer::step() {
    if (replay_->position() >= clip_.end) {
        if (next_clip_ == clips_.size()) return false;
        clip_ = clips_[next_clip_++];
        go_to(clip_.begin);
    }
    const bool is_first = replay_->position() == clip_.begin;
    if (!play_tick()) return false;
    // A clip fades in and out over one tick, because a sudden cut clicks.
    if (is_first) ramp_gain(mix_, 0.0f, 1.0f);
    if (replay_->position() == clip_.end) ramp_gain(mix_, 1.0f, 0.0f);
    return true;
}

// A seek clears the effects, so the last seconds before the clip are played. The clip then starts
// with the particles, the sounds and the music already under way.
void ClipPlayer::go_to(std::int64_t tick) {
    constexpr std::int64_t kLeadInTicks = std::int64_t{10} * kTicksPerSecond;
    const std::int64_t lead_in = std::max<std::int64_t>(tick - kLeadInTicks, 0);
    if (replay_->position() < lead_in || replay_->position() > tick) replay_->seek(lead_in);
    while (replay_->position() < tick && play_tick()) {
    }
}

bool ClipPlayer::play_tick() {
    if (!replay_->step()) return false;
    presentation_.take_events();  // they would otherwise accumulate
    presentation_.update(1.0 / kTicksPerSecond, true);
    mix_.fill({});
    presentation_.mix_into(mix_);
    return true;
}

std::string ClipPlayer::draw_picture() {
    presentation_.draw(*screen_, {.render_state = presentation_.render_state(1.0f),
                                  .game = replay_->game(),
                                  .allows_joining = false});
    SDL_RenderFlush(renderer_.get());

    static_assert(render::kFrameWidth % 4 == 0, "or SDL would pad the rows");
    const gfx::Surface rgb = gfx::without_alpha(*frame_);
    return {static_cast<const char*>(rgb->pixels),
            static_cast<std::size_t>(rgb->pitch) * static_cast<std::size_t>(rgb->h)};
}

std::string ClipPlayer::sound() const {
    std::string bytes;
    for (const audio::StereoFrame& frame : mix_) {
        for (const float level : {frame.left, frame.right}) {
            const auto sample = static_cast<std::uint16_t>(audio::to_sample(level));
            bytes += static_cast<char>(sample & 0xFFU);
            bytes += static_cast<char>(sample >> 8U);
        }
    }
    return bytes;
}

}  // namespace gg::cli
