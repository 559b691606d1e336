#include "platform/display_loss.hpp"

#include <SDL.h>

#include <iostream>
#include <string_view>
#include <utility>

#include "core/exit_status.hpp"

namespace gg {
namespace {

const std::function<void()>* save_on_display_loss = nullptr;

// Xlib does not allow its handler to return, and tidying up would call Xlib again.
[[noreturn]] void save_and_exit() {
    if (const auto* const save = std::exchange(save_on_display_loss, nullptr)) (*save)();
    std::cerr << "gravegoods: the display was lost\n";
    std::_Exit(BadInput);
}

template <class Handler>
void swap_x_handler(void* xlib, const char* setter, Handler& handler) {
    const auto set = reinterpret_cast<Handler (*)(Handler)>(SDL_LoadFunction(xlib, setter));
    if (set) handler = set(handler);
}

}  // namespace

DisplayLossHandler::DisplayLossHandler(std::function<void()> save)
    : save_(std::move(save)),
      io_error_handler_([](void* /*display*/) -> int { save_and_exit(); }),
      error_handler_([](void* /*display*/, void* /*error*/) -> int { save_and_exit(); }) {
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return;
    // SDL has loaded it already. Linking to it would make the game need X everywhere.
    xlib_ = SDL_LoadObject("libX11.so.6");
    if (!xlib_) return;
    save_on_display_loss = &save_;
    swap_handlers();
}

DisplayLossHandler::~DisplayLossHandler() {
    if (!xlib_) return;
    swap_handlers();
    save_on_display_loss = nullptr;
    SDL_UnloadObject(xlib_);
}

void DisplayLossHandler::swap_handlers() {
    swap_x_handler(xlib_, "XSetIOErrorHandler", io_error_handler_);
    swap_x_handler(xlib_, "XSetErrorHandler", error_handler_);
}

}  // namespace gg
