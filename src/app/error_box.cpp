#include "app/error_box.hpp"

#include "app/window.hpp"
#include "content/asset_paths.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::app {
namespace {

constexpr const char* kBoxTitle = "Grave Goods";

void draw_error(const render::Canvas& canvas, const Strings& strings, const std::string& message) {
    constexpr float kWordsWidth = 400.0f;
    constexpr float kInset = 12.0f;
    constexpr float kHeadingHeight = 18.0f;
    constexpr float kHintHeight = 16.0f;
    // Standard error has the lines that do not fit.
    constexpr std::size_t kMaxLines = 20;

    ui::Paragraph words = ui::wrap_paragraph(canvas, message, kWordsWidth, render::FontFace::Small);
    words.lines.resize(std::min(words.lines.size(), kMaxLines));
    const float words_height = ui::line_height(words.face) * static_cast<float>(words.lines.size());
    const Vec2 size{kWordsWidth, kHeadingHeight + words_height + kHintHeight};
    const Vec2 corner = render::snapped(ui::kFrameCentre - size / 2);

    canvas.fill({{}, render::kFrameSize}, render::kInk);
    canvas.draw_nine_slice("panel.gold", inflated({corner, corner + size}, kInset));
    canvas.draw_text(strings.get("launch.failed"), corner,
                     {.color = render::kRed, .face = render::FontFace::Bold});
    ui::draw_paragraph(canvas, words, corner + Vec2{0.0f, kHeadingHeight}, {});
    canvas.draw_text(strings.get("launch.close"),
                     corner + Vec2{0.0f, size.y - ui::cap_height(canvas, render::FontFace::Small)},
                     ui::kMutedText);
}

// Other keys are ignored, so that the user can still switch windows or take a screenshot.
bool closes_box(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return event.type == SDL_QUIT;
    const SDL_Keycode key = event.key.keysym.sym;
    return key == SDLK_RETURN || key == SDLK_ESCAPE;
}

// This uses no mods and no settings, because they may be the cause of the error.
void show_our_own_box(const std::string& message) {
    const AssetRoots roots = asset_roots({find_game_folder()});
    Strings strings;
    read_strings(strings, *roots.files, roots.folders.front());
    Window window(kBoxTitle, {.graphics_card = false});
    SDL_ShowCursor(SDL_ENABLE);
    const render::Canvas canvas(window.renderer(), roots);

    SDL_Event event{};
    do {
        window.begin_frame();
        draw_error(canvas, strings, message);
        window.end_frame();
    } while (SDL_WaitEvent(&event) != 0 && !closes_box(event));
}

}  // namespace

void show_error_box(const std::string& message) {
    // SDL's box would not see the event that SDL makes of SIGTERM, and so could not be ended by it.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return;
    // SDL's box needs X's bitmap fonts or zenity, and a desktop may have neither.
    const bool needs_our_own =
        !video_is_headless() &&
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, kBoxTitle, message.c_str(), nullptr) != 0;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    try {
        if (needs_our_own) show_our_own_box(message);
    } catch (const std::runtime_error&) {
        // The game's own files or window are broken, which the message has already said.
    }
}

}  // namespace gg::app
