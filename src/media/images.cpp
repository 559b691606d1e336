#include "media/images.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>

#include "core/files.hpp"
#include "tiled/image_size.hpp"

namespace gg::media {
namespace {

constexpr Uint32 kColorBits = 0x00FF'FFFF;
constexpr int kAlphaShift = 24;
constexpr Uint32 kFull = 255;

Surface decode(std::string_view bytes, const std::string& name, const Where& where) {
    tiled::measure_image(bytes, name, where);  // refuses what is too large to unpack

    SDL_RWops* const stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    Surface surface(IMG_Load_RW(stream, SDL_TRUE));

    if (!surface) {
        throw InputError(where,
                         fmt::format("cannot load {} as an image: {}", name, SDL_GetError()));
    }
    return surface;
}

Surface in_our_format(Surface surface) {
    if (surface->format->format != kPixelFormat || SDL_HasColorKey(surface.get()) == SDL_TRUE)
        surface = own(SDL_ConvertSurfaceFormat(surface.get(), kPixelFormat, 0));
    SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_BLEND);
    return surface;
}

template <class Change>
void change_pixels(SDL_Surface& surface, const Change& change) {
    for (int y = 0; y < surface.h; ++y) {
        for (Uint32& pixel : pixel_row(surface, y)) pixel = change(pixel);
    }
}

// With red, green and blue scaled by `times` / `over`.
Uint32 scaled(Uint32 pixel, Uint32 times, Uint32 over) {
    if (times == over || over == 0) return pixel;
    Uint32 result = pixel & ~kColorBits;
    for (const int shift : {0, 8, 16}) {
        const Uint32 channel = (pixel >> shift) & kFull;
        result |= std::min((channel * times + over / 2) / over, kFull) << shift;
    }
    return result;
}

}  // namespace

Surface new_surface(int width, int height) {
    return own(SDL_CreateRGBSurfaceWithFormat(0, width, height, SDL_BITSPERPIXEL(kPixelFormat),
                                              kPixelFormat));
}

Surface load_image(const std::filesystem::path& path, const Where& named_at) {
    return in_our_format(load_compact_image(path, named_at));
}

Surface load_image(const tiled::Image& image) {
    Surface surface = image.path.empty()
                          ? in_our_format(decode(image.embedded, "the embedded data", image.where))
                          : load_image(image.path, image.where);
    if (const std::optional<Color> key = image.transparent) {
        const Uint32 keyed = SDL_MapRGB(surface->format, key->red, key->green, key->blue);
        change_pixels(*surface, [keyed](Uint32 pixel) { return pixel == keyed ? 0 : pixel; });
    }
    return surface;
}

Surface copy_of(SDL_Surface& surface, const SDL_Rect& part) {
    Surface copy = new_surface(part.w, part.h);
    SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(&surface, &part, copy.get(), nullptr);
    return copy;
}

Surface load_compact_image(const std::filesystem::path& path, const Where& named_at) {
    const std::string bytes = read_bytes(path, named_at);
    if (named_at.file.empty()) return decode(bytes, "the file", {path.string()});
    return decode(bytes, path.string(), named_at);
}

Surface without_alpha(SDL_Surface& surface) {
    return own(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGB24, 0));
}

void save_png(SDL_Surface& surface, const std::filesystem::path& path) {
    // Into memory first, because SDL does not notice when a disk is full.
    std::string bytes;
    SDL_RWops stream{};
    stream.hidden.unknown.data1 = &bytes;
    stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(&surface, &stream, SDL_FALSE) != 0) {
        throw InputError({path.string()}, fmt::format("cannot write: {}", SDL_GetError()));
    }
    write_bytes(path, bytes);
}

std::span<Uint32> pixel_row(SDL_Surface& surface, int y) {
    std::byte* const start =
        static_cast<std::byte*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch;
    return {reinterpret_cast<Uint32*>(start), static_cast<std::size_t>(surface.w)};
}

void multiply_by_alpha(SDL_Surface& surface) {
    change_pixels(surface, [](Uint32 pixel) { return scaled(pixel, pixel >> kAlphaShift, kFull); });
}

void divide_by_alpha(SDL_Surface& surface) {
    change_pixels(surface, [](Uint32 pixel) { return scaled(pixel, kFull, pixel >> kAlphaShift); });
}

void whiten_translucent(SDL_Surface& surface) {
    // Inverted, white is black, and laying a colour over black is multiplying it by its alpha.
    change_pixels(surface, [](Uint32 pixel) {
        return scaled(pixel ^ kColorBits, pixel >> kAlphaShift, kFull) ^ kColorBits;
    });
}

Texture upload(SDL_Renderer& renderer, SDL_Surface& surface) {
    Texture texture = own(SDL_CreateTextureFromSurface(&renderer, &surface));
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    return texture;
}

Surface enlarged_opaque(SDL_Surface& picture, int zoom) {
    const Surface zoomed = new_surface(picture.w * zoom, picture.h * zoom);
    SDL_SetSurfaceBlendMode(&picture, SDL_BLENDMODE_NONE);
    SDL_BlitScaled(&picture, nullptr, zoomed.get(), nullptr);
    return without_alpha(*zoomed);
}

}  // namespace gg::media
