#pragma once

#include <iosfwd>
#include <set>

#include "app/scripting/offscreen_renderer.hpp"
#include "gfx/images.hpp"
#include "script/pictures.hpp"

namespace gg::app {

// Draws the frames of `screenshot` and `expect picture`. A comparison with gate.png that fails
// writes gate.actual.png and gate.diff.png beside it, and the next script that compares with it
// removes them.
class ScriptPictures final : public script::Pictures {
public:
    // The session must outlive this object.
    ScriptPictures(Session& session, gfx::PngWriter save_png)
        : session_(&session), renderer_(session), save_png_(std::move(save_png)) {}

    // From now on, a frame that differs replaces the expected picture, and `log` is told.
    void accept_differences(std::ostream& log) { update_log_ = &log; }

    void save(script::FrameChoice frame, const std::filesystem::path& path) override;
    std::optional<std::string> compare(script::FrameChoice frame,
                                       const std::filesystem::path& path) override;

private:
    gfx::Surface capture(script::FrameChoice frame);
    // Returns a phrase that says where the picture is, or why it could not be written.
    std::string try_save(SDL_Surface& picture, const std::filesystem::path& path) const;

    Session* session_;
    OffscreenRenderer renderer_;
    gfx::PngWriter save_png_;
    std::ostream* update_log_ = nullptr;
    std::set<std::filesystem::path> compared_;
};

}  // namespace gg::app
