#include "app/window.hpp"

#include <SDL_opengl.h>

#include <string_view>

#include "gfx/images.hpp"
#include "platform/background_job.hpp"
#include "render/world/world_renderer.hpp"

namespace gg::app {
namespace {

constexpr Uint32 kSubsystems = SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER;

// Returns the largest integer scale that leaves some of the desktop visible.
int initial_scale() {
    constexpr int kLargest = 4;
    constexpr int kIfUnknown = 2;
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) return kIfUnknown;
    return std::clamp(
        std::min((room.w - 1) / render::kFrameWidth, (room.h - 1) / render::kFrameHeight), 1,
        kLargest);
}

bool video_driver_is(std::string_view name) {
    const char* const driver = SDL_GetCurrentVideoDriver();
    return driver && driver == name;
}

// Asking OpenGL would load Mesa, which costs more time and memory than all the rest of the game.
bool has_no_gpu_device() {
    constexpr std::array kCardDevices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    if (video_is_headless()) return true;
    if (!video_driver_is("x11") || std::string_view(SDL_GetPlatform()) != "Linux") return false;
    return std::none_of(kCardDevices.begin(), kCardDevices.end(), [](const char* device) {
        std::error_code ignored;
        return std::filesystem::exists(device, ignored);
    });
}

// Mesa's software OpenGL is several times slower than SDL's software renderer.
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

bool video_is_headless() {
    return video_driver_is("offscreen") || video_driver_is("dummy");
}

Window::Sdl::Sdl() {
    // SDL would bypass the compositor even for a small window, which disables some desktops'
    // effects. A compositor still bypasses itself for a full-screen window.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // The prompts for a Nintendo gamepad name its buttons by the letters printed on them.
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "1", SDL_HINT_OVERRIDE);
    const bool started = SDL_InitSubSystem(kSubsystems) == 0;
    // With no display, SDL silently falls back on a driver that shows nothing.
    const bool is_default_driver = SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
    if (started && !(is_default_driver && video_is_headless())) return;

    const std::string why = started ? "none was found" : SDL_GetError();
    if (started) SDL_QuitSubSystem(kSubsystems);
    throw std::runtime_error("cannot open a display (" + why +
                             "); \"gravegoods run\" plays without one");
}

Window::Sdl::~Sdl() {
    SDL_QuitSubSystem(kSubsystems);
}

Window::Window(const std::string& title, const settings::Settings& settings) {
    const char* const requested = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (requested) {
        open(title, SDL_strcasecmp(requested, "software") == 0);
    } else {
        open(title, !settings.graphics_card || has_no_gpu_device());
        if (is_emulated(*renderer_)) open(title, true);
    }

    SDL_RenderSetLogicalSize(renderer_.get(), render::kFrameWidth, render::kFrameHeight);
    frame_ = render::new_frame_target(*renderer_);
    SDL_SetWindowMinimumSize(window_.get(), render::kFrameWidth, render::kFrameHeight);
    apply(settings);
    SDL_ShowWindow(window_.get());
    SDL_ShowCursor(SDL_DISABLE);
    // Held keys would otherwise open an input method's accent menu.
    SDL_StopTextInput();
}

void Window::accept_text(bool accepts) {
    if (accepts == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (accepts) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void Window::open(const std::string& title, bool software) {
    // SDL's software renderer would still present through OpenGL. Only Wayland needs that.
    if (software && !video_driver_is("wayland"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const int scale = initial_scale();
    renderer_.reset();
    window_ = gfx::take_ownership(
        SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         render::kFrameWidth * scale, render::kFrameHeight * scale,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    renderer_ = gfx::take_ownership(
        SDL_CreateRenderer(window_.get(), -1, software ? SDL_RENDERER_SOFTWARE : 0));

    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    software_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

void Window::set_icon(const std::filesystem::path& path) {
    try {
        SDL_SetWindowIcon(window_.get(), gfx::load_image(disk(), path).get());
    } catch (const InputError& error) {
        SDL_Log("%s", error.what());
    }
}

void Window::apply(const settings::Settings& settings) {
    SDL_SetWindowFullscreen(window_.get(),
                            settings.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_RenderSetIntegerScale(renderer_.get(), settings.integer_scaling ? SDL_TRUE : SDL_FALSE);
    vsync_ = !software_ && SDL_RenderSetVSync(renderer_.get(), settings.vsync ? 1 : 0) == 0 &&
             settings.vsync;
    frame_cap_ = settings.frame_cap;
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::confine_pointer(bool confined) {
    SDL_SetWindowMouseGrab(window_.get(), confined ? SDL_TRUE : SDL_FALSE);
}

void Window::inhibit_screen_saver(bool held) {
    if (held) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void Window::begin_frame() {
    SDL_SetRenderTarget(renderer_.get(), frame_.get());
}

void Window::end_frame(const std::function<void(Vec2 corner)>& draw_in_bars) {
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    if (draw_in_bars) {
        // The logical size clips all drawing to the frame, so it is cleared here and then restored.
        SDL_Rect frame{};
        SDL_RenderGetViewport(renderer_.get(), &frame);
        SDL_RenderSetViewport(renderer_.get(), nullptr);
        draw_in_bars({static_cast<float>(frame.x), static_cast<float>(frame.y)});
        SDL_RenderSetLogicalSize(renderer_.get(), render::kFrameWidth, render::kFrameHeight);
    }
    SDL_RenderCopy(renderer_.get(), frame_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

gfx::Surface Window::capture_frame() {
    const gfx::Surface picture = gfx::new_surface(render::kFrameWidth, render::kFrameHeight);
    begin_frame();
    SDL_RenderReadPixels(renderer_.get(), nullptr, gfx::kPixelFormat, picture->pixels,
                         picture->pitch);
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    return gfx::without_alpha(*picture);
}

int Window::refresh_rate() const {
    constexpr int kUsualRefresh = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : kUsualRefresh;
}

double Window::frame_seconds() const {
    const bool capped = frame_cap_ > 0 && (!vsync_ || frame_cap_ < refresh_rate());
    return 1.0 / (capped ? frame_cap_ : refresh_rate());
}

// With vsync, this only guards against a driver that does not wait. The period is then slightly
// shorter than a refresh, so that it never makes the display miss one.
void Window::wait_for_next_frame() {
    constexpr double kVsyncPeriodFraction = 0.85;
    const bool display_paces = vsync_ && (frame_cap_ == 0 || frame_cap_ >= refresh_rate());
    const std::chrono::duration<double> period(frame_seconds() *
                                               (display_paces ? kVsyncPeriodFraction : 1.0));
    frame_due_ = std::max(
        frame_due_ + std::chrono::duration_cast<std::chrono::steady_clock::duration>(period),
        std::chrono::steady_clock::now());
    sleep_until(frame_due_);
}

}  // namespace gg::app
