#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

// RAII wrappers for SDL objects.
namespace gg::gfx {

struct SdlDeleter {
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(char* text) const { SDL_free(text); }
};

template <class T>
using Owned = std::unique_ptr<T, SdlDeleter>;
using Surface = Owned<SDL_Surface>;
using Texture = Owned<SDL_Texture>;

// The software renderer is five times slower with the other byte orders.
inline constexpr Uint32 kPixelFormat = SDL_PIXELFORMAT_ARGB8888;

// Takes ownership of a newly created SDL object. Throws SDL's error message if it is null.
template <class T>
Owned<T> take_ownership(T* object) {
    if (!object) throw std::runtime_error(std::string("SDL: ") + SDL_GetError());
    return Owned<T>(object);
}

}  // namespace gg::gfx
