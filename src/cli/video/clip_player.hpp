#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "app/presentation.hpp"
#include "cli/video/clips.hpp"
#include "session/replay_player.hpp"

namespace gg::cli {

// Plays clips of a replay one after another, with no display and no audio device, and gives the
// picture and the sound of each tick. It uses the default settings.
class ClipPlayer {
public:
    // `replay` must be at its start, and must outlive this object.
    ClipPlayer(ReplayPlayer& replay, std::vector<ReplayClip> clips);
    ClipPlayer(const ClipPlayer&) = delete;
    ClipPlayer& operator=(const ClipPlayer&) = delete;
    ~ClipPlayer() { presentation_.unfollow(); }

    // Plays one tick. Returns false after the last clip.
    bool step();

    // Returns the frame as rows of 8-bit red, green and blue.
    std::string draw_picture();
    // Returns the tick's sound as pairs of little-endian 16-bit samples.
    std::string sound() const;

private:
    void go_to(std::int64_t tick);
    bool play_tick();

    ReplayPlayer* replay_;
    std::vector<ReplayClip> clips_;
    std::size_t next_clip_ = 0;
    ReplayClip clip_;  // the one that is playing

    gfx::Surface frame_;
    gfx::Owned<SDL_Renderer> renderer_;
    app::Presentation presentation_;
    std::shared_ptr<ui::Screen> screen_ = ui::play_screen();

    static_assert(audio::kFramesPerSecond % kTicksPerSecond == 0, "or the sound would drift");
    std::array<audio::StereoFrame, audio::kFramesPerSecond / kTicksPerSecond> mix_{};
};

}  // namespace gg::cli
