#include "gfx/compositor.hpp"

#include "gfx/blending.hpp"
#include "gfx/images.hpp"

namespace gg::gfx {
namespace {

bool is_software(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

Texture new_streaming_texture(SDL_Renderer& renderer, int width, int height) {
    return take_ownership(
        SDL_CreateTexture(&renderer, kPixelFormat, SDL_TEXTUREACCESS_STREAMING, width, height));
}

}  // namespace

Compositor::Compositor(SDL_Renderer& renderer, int width, int height)
    : renderer_(&renderer), upload_(new_streaming_texture(renderer, width, height)) {
    if (is_software(renderer)) {
        target_pixels_ = new_surface(width, height);
        layer_pixels_ = new_surface(width, height);
    } else {
        second_upload_ = new_streaming_texture(renderer, width, height);
    }
}

void Compositor::multiply(SDL_Texture& layer) {
    if (!target_pixels_) {
        SDL_SetTextureBlendMode(&layer, SDL_BLENDMODE_MOD);
        SDL_RenderCopy(renderer_, &layer, nullptr, nullptr);
        return;
    }
    SDL_Texture* const target = SDL_GetRenderTarget(renderer_);
    SDL_SetRenderTarget(renderer_, &layer);
    read_target(*layer_pixels_);
    SDL_SetRenderTarget(renderer_, target);
    read_target(*target_pixels_);
    multiply_by(*target_pixels_, *layer_pixels_);
    draw(*target_pixels_, *upload_, SDL_BLENDMODE_NONE);
}

void Compositor::multiply_and_add(SDL_Surface& factor, SDL_Surface& addend) {
    if (!target_pixels_) {
        draw(factor, *upload_, SDL_BLENDMODE_MOD);
        draw(addend, *second_upload_, SDL_BLENDMODE_ADD);
        return;
    }
    read_target(*target_pixels_);
    multiply_by(*target_pixels_, factor);
    add_layer(*target_pixels_, addend);
    draw(*target_pixels_, *upload_, SDL_BLENDMODE_NONE);
}

void Compositor::read_target(SDL_Surface& pixels) const {
    const SDL_Rect area{0, 0, pixels.w, pixels.h};
    SDL_RenderReadPixels(renderer_, &area, kPixelFormat, pixels.pixels, pixels.pitch);
}

void Compositor::draw(SDL_Surface& pixels, SDL_Texture& through, SDL_BlendMode mode) const {
    SDL_UpdateTexture(&through, nullptr, pixels.pixels, pixels.pitch);
    SDL_SetTextureBlendMode(&through, mode);
    SDL_RenderCopy(renderer_, &through, nullptr, nullptr);
}

}  // namespace gg::gfx
