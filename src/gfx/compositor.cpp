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

}  // namespace

Compositor::Compositor(SDL_Renderer& renderer, int width, int height) : renderer_(&renderer) {
    constexpr std::size_t kGpuUploads = 3;
    if (is_software(renderer)) target_pixels_ = new_surface(width, height);
    uploads_.resize(target_pixels_ ? 1 : kGpuUploads);
    for (Texture& upload : uploads_) {
        upload = take_ownership(
            SDL_CreateTexture(&renderer, kPixelFormat, SDL_TEXTUREACCESS_STREAMING, width, height));
    }
}

void Compositor::multiply(SDL_Surface& factor) {
    if (!target_pixels_) {
        draw(factor, SDL_BLENDMODE_MOD);
        return;
    }
    read_target();
    multiply_by(*target_pixels_, factor);
    draw(*target_pixels_, SDL_BLENDMODE_NONE);
}

void Compositor::multiply_and_add(SDL_Surface& factor, SDL_Surface& addend) {
    if (!target_pixels_) {
        draw(factor, SDL_BLENDMODE_MOD);
        draw(addend, SDL_BLENDMODE_ADD);
        return;
    }
    read_target();
    multiply_by(*target_pixels_, factor);
    add_layer(*target_pixels_, addend);
    draw(*target_pixels_, SDL_BLENDMODE_NONE);
}

void Compositor::read_target() const {
    const SDL_Rect area{0, 0, target_pixels_->w, target_pixels_->h};
    SDL_RenderReadPixels(renderer_, &area, kPixelFormat, target_pixels_->pixels,
                         target_pixels_->pitch);
}

void Compositor::draw(SDL_Surface& pixels, SDL_BlendMode mode) {
    SDL_Texture* const upload = uploads_[next_upload_].get();
    next_upload_ = (next_upload_ + 1) % uploads_.size();
    SDL_UpdateTexture(upload, nullptr, pixels.pixels, pixels.pitch);
    SDL_SetTextureBlendMode(upload, mode);
    SDL_RenderCopy(renderer_, upload, nullptr, nullptr);
}

}  // namespace gg::gfx
