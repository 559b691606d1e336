#include "app/scripting/script_pictures.hpp"

#include <fmt/format.h>

#include <ostream>

#include "gfx/image_difference.hpp"

namespace gg::app {
namespace {

std::shared_ptr<ui::Screen> screen_of(script::FrameChoice frame, Mode mode) {
    if (frame.screen == script::ScreenChoice::Inventory) return ui::bag_screen(frame.player);
    return frame.screen == script::ScreenChoice::Pause ? ui::pause_screen() : ui::screen_for(mode);
}

std::filesystem::path with_extension(std::filesystem::path path, const char* extension) {
    return path.replace_extension(extension);
}

struct PictureMismatch {
    std::string problem{};
    gfx::Surface difference{};  // null if there is no picture to compare with
};

std::optional<PictureMismatch> compare_with_file(SDL_Surface& frame,
                                                 const std::filesystem::path& path) {
    if (!disk().exists(path)) return PictureMismatch{"there is no such file"};
    const gfx::Surface expected = gfx::load_image(disk(), path);
    gfx::ImageDifference difference =
        gfx::compare_images(*gfx::copy_region(frame, {0, 0, frame.w, frame.h}), *expected);
    const SDL_Rect& box = difference.bounds;
    const bool has_same_size = expected->w == frame.w && expected->h == frame.h;
    if (has_same_size && difference.pixels == 0) return std::nullopt;
    return PictureMismatch{
        has_same_size ? fmt::format("{} {}, in the {}x{} box at {} {}", difference.pixels,
                                    difference.pixels == 1 ? "pixel differs" : "pixels differ",
                                    box.w, box.h, box.x, box.y)
                      : fmt::format("it is {}x{} and the frame is {}x{}", expected->w, expected->h,
                                    frame.w, frame.h),
        gfx::without_alpha(*difference.picture)};
}

}  // namespace

void ScriptPictures::save(script::FrameChoice frame, const std::filesystem::path& path) {
    save_png_(*capture(frame), path);
}

std::optional<std::string> ScriptPictures::compare(script::FrameChoice frame,
                                                   const std::filesystem::path& path) {
    const gfx::Surface actual = capture(frame);
    // A later comparison must not remove or replace the files that an earlier one has written.
    const bool is_first_use = compared_.insert(path).second;
    const bool may_update = update_log_ && is_first_use;
    std::optional<PictureMismatch> mismatch;
    try {
        mismatch = compare_with_file(*actual, path);
    } catch (const InputError&) {
        if (!may_update) throw;
        mismatch.emplace();  // a damaged PNG is replaced, and save_png refuses any other file
    }
    const std::filesystem::path actual_path = with_extension(path, ".actual.png");
    const std::filesystem::path difference_path = with_extension(path, ".diff.png");
    std::error_code ignored;
    for (const std::filesystem::path& stale : {actual_path, difference_path}) {
        if (is_first_use && gfx::is_written_by_game(stale)) std::filesystem::remove(stale, ignored);
    }
    if (!mismatch) return std::nullopt;

    std::filesystem::create_directories(path.parent_path(), ignored);
    if (may_update) {
        save_png_(*actual, path);
        *update_log_ << format_diagnostic({path.string()}, "updated") << '\n';
        return std::nullopt;
    }
    std::string text =
        fmt::format("{}; the frame is {}", mismatch->problem, try_save(*actual, actual_path));
    if (mismatch->difference)
        text += ", and the difference is " + try_save(*mismatch->difference, difference_path);
    if (update_log_) return text + "; an earlier line expects another frame in this file";
    return text + "; test --update-pictures accepts the frame";
}

gfx::Surface ScriptPictures::capture(script::FrameChoice frame) {
    return renderer_.capture_frame(*screen_of(frame, session_->game().mode));
}

// A folder that cannot be written must not hide the failure itself.
std::string ScriptPictures::try_save(SDL_Surface& picture,
                                     const std::filesystem::path& path) const {
    try {
        save_png_(picture, path);
        return "in " + path.string();
    } catch (const InputError& error) {
        return fmt::format("not saved ({})", error.what());
    }
}

}  // namespace gg::app
