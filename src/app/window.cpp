#include "app/window.hpp"

#include <SDL_opengl.h>

#include <string_view>

#include "view/world_painter.hpp"

namespace gg::app {
namespace {

constexpr Uint32 kSubsystems = SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER;

// The largest whole scale that leaves some of the desktop showing.
int opening_scale() {
    constexpr int kLargest = 4;
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) return 2;
    return std::clamp(std::min((room.w - 1) / view::kFrameWidth, (room.h - 1) / view::kFrameHeight),
                      1, kLargest);
}

// Mesa's stand-in for a missing graphics card is several times slower than SDL's own drawing.
bool is_emulated(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    if (!std::string_view(info.name).starts_with("opengl")) return false;

    const auto get_string =
        reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
    const GLubyte* const name = get_string ? get_string(GL_RENDERER) : nullptr;
    return name && std::string_view(reinterpret_cast<const char*>(name)).starts_with("llvmpipe");
}

}  // namespace

Window::Sdl::Sdl() {
    const bool started = SDL_InitSubSystem(kSubsystems) == 0;
    // With no display SDL falls back, without a word, on a driver that shows nothing.
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool unasked = SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
    if (started && !(unasked && (driver == "offscreen" || driver == "dummy"))) return;

    const std::string why = started ? "none was found" : SDL_GetError();
    if (started) SDL_QuitSubSystem(kSubsystems);
    throw std::runtime_error("cannot open a display (" + why +
                             "); \"gravegoods run\" plays without one");
}

Window::Sdl::~Sdl() {
    SDL_QuitSubSystem(kSubsystems);
}

Window::Window(const std::string& title) {
    open(title, SDL_RENDERER_PRESENTVSYNC);
    if (is_emulated(*renderer_) && !SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        open(title, SDL_RENDERER_SOFTWARE);
    }
    SDL_RenderSetLogicalSize(renderer_.get(), view::kFrameWidth, view::kFrameHeight);
    frame_ = view::new_frame_target(*renderer_);
    SDL_SetWindowMinimumSize(window_.get(), view::kFrameWidth, view::kFrameHeight);
    SDL_ShowWindow(window_.get());
    SDL_ShowCursor(SDL_DISABLE);
    // Held keys would otherwise call up an input method's accent menu.
    SDL_StopTextInput();
}

void Window::open(const std::string& title, Uint32 renderer_flags) {
    const int scale = opening_scale();
    renderer_.reset();
    window_ = media::own(
        SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         view::kFrameWidth * scale, view::kFrameHeight * scale,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    renderer_ = media::own(SDL_CreateRenderer(window_.get(), -1, renderer_flags));
}

void Window::begin_frame() {
    SDL_SetRenderTarget(renderer_.get(), frame_.get());
}

void Window::end_frame() {
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), frame_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());

    // Where presenting does not wait for the display, this keeps the loop from spinning. It is a
    // little short of a refresh, so that it never makes a display that does wait miss one.
    constexpr int kUsualRefresh = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    const auto least_ms =
        static_cast<Uint64>(std::max(1, 1000 / std::max(mode.refresh_rate, kUsualRefresh) - 2));
    const Uint64 spent_ms = SDL_GetTicks64() - last_shown_ms_;
    if (spent_ms < least_ms) SDL_Delay(static_cast<Uint32>(least_ms - spent_ms));
    last_shown_ms_ = SDL_GetTicks64();
}

void Window::toggle_full_screen() {
    const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace gg::app
