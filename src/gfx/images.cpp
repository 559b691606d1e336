#include "gfx/images.hpp"

#include <SDL_image.h>
#include <fmt/format.h>
#include <stb/stb_image.h>

#include <algorithm>

#include "platform/files.hpp"
#include "platform/output_file.hpp"
#include "tiled/image_size.hpp"

namespace gg::gfx {
namespace {

constexpr Uint32 kColorBits = 0x00FF'FFFF;
constexpr int kAlphaShift = 24;
constexpr Uint32 kChannelMax = 255;
constexpr int kImageBudgetSidePx = 8192;
// A PNG text chunk, with its length and checksum, that marks a file as written by the game.
constexpr std::string_view kSoftwareChunk{"\0\0\0\x14tEXtSoftware\0Grave Goods\x8E\xCF\x03\xDB",
                                          32};
constexpr std::size_t kPngHeaderBytes = 33;
constexpr OutputKind kPngFile{"a PNG image", "\x89PNG\r\n\x1A\n"};

// Before 2.8.8, SDL_image corrupts greyscale PNGs that have a colour key, and ignores the key in
// 16-bit PNGs. stb_image reads both as Tiled does.
bool is_png_with_color_key(std::string_view bytes) {
    constexpr std::size_t kColorTypeOffset = 25;
    constexpr char kGrey = 0;
    constexpr char kRgb = 2;
    return bytes.starts_with(kPngFile.signature) && bytes.size() > kColorTypeOffset &&
           (bytes[kColorTypeOffset] == kGrey || bytes[kColorTypeOffset] == kRgb) &&
           bytes.substr(0, bytes.find("IDAT")).find("tRNS") != std::string_view::npos;
}

Surface decode_with_stb(std::string_view bytes, const std::string& name,
                        const SourceLocation& where) {
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &width, &height, nullptr,
                              STBI_rgb_alpha),
        stbi_image_free);
    if (!pixels) throw InputError(where, fmt::format("cannot load {}: it is a damaged PNG", name));

    Surface surface = new_surface(width, height);
    SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_RGBA32, pixels.get(), width * STBI_rgb_alpha,
                      kPixelFormat, surface->pixels, surface->pitch);
    return surface;
}

Surface decode(std::string_view bytes, const std::string& name, const SourceLocation& where,
               PixelBudget& budget) {
    const tiled::ImageSize size = tiled::measure_image(bytes, name, where);
    budget.spend(size.width, size.height, where);
    if (is_png_with_color_key(bytes)) return decode_with_stb(bytes, name, where);

    SDL_RWops* const stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    Surface surface(IMG_Load_RW(stream, SDL_TRUE));

    if (!surface) {
        throw InputError(where,
                         fmt::format("cannot load {} as an image: {}", name, SDL_GetError()));
    }
    return surface;
}

Surface to_standard_format(Surface surface) {
    if (surface->format->format != kPixelFormat || SDL_HasColorKey(surface.get()) == SDL_TRUE)
        surface = take_ownership(SDL_ConvertSurfaceFormat(surface.get(), kPixelFormat, 0));
    SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_BLEND);
    return surface;
}

template <class PixelFunction>
void transform_pixels(SDL_Surface& surface, const PixelFunction& function) {
    for (int y = 0; y < surface.h; ++y) {
        for (Uint32& pixel : pixel_row(surface, y)) pixel = function(pixel);
    }
}

// Scales red, green and blue by `numerator` / `denominator`.
Uint32 scale_rgb(Uint32 pixel, Uint32 numerator, Uint32 denominator) {
    if (numerator == denominator || denominator == 0) return pixel;
    Uint32 result = pixel & ~kColorBits;
    for (const int shift : {0, 8, 16}) {
        const Uint32 channel = (pixel >> shift) & kChannelMax;
        result |= std::min((channel * numerator + denominator / 2) / denominator, kChannelMax)
                  << shift;
    }
    return result;
}

}  // namespace

Surface new_surface(int width, int height) {
    return take_ownership(SDL_CreateRGBSurfaceWithFormat(
        0, width, height, SDL_BITSPERPIXEL(kPixelFormat), kPixelFormat));
}

Surface load_image(const FileSystem& files, const std::filesystem::path& path,
                   const SourceLocation& named_at) {
    PixelBudget budget("the image", kImageBudgetSidePx);
    return load_image(files, path, named_at, budget);
}

Surface load_image(const FileSystem& files, const std::filesystem::path& path,
                   const SourceLocation& named_at, PixelBudget& budget) {
    return to_standard_format(load_compact_image(files, path, named_at, budget));
}

std::vector<bool> drawable_images(const std::vector<tiled::Image>& images) {
    PixelBudget budget("the map's images", kImageBudgetSidePx);
    std::vector<bool> drawable;
    for (const tiled::Image& image : images) {
        drawable.push_back(!image.is_optional || budget.allows(image.width, image.height));
        if (drawable.back()) budget.spend(image.width, image.height, image.where);
    }
    return drawable;
}

Surface load_image(const FileSystem& files, const tiled::Image& image) {
    PixelBudget budget("the image", kImageBudgetSidePx);
    Surface surface =
        image.path.empty()
            ? to_standard_format(decode(image.embedded, "the embedded data", image.where, budget))
            : load_image(files, image.path, image.where, budget);
    if (const std::optional<Color> key = image.transparent) {
        const Uint32 keyed = SDL_MapRGB(surface->format, key->red, key->green, key->blue);
        transform_pixels(*surface, [keyed](Uint32 pixel) { return pixel == keyed ? 0 : pixel; });
    }
    return surface;
}

Surface copy_region(SDL_Surface& surface, const SDL_Rect& region) {
    Surface copy = new_surface(region.w, region.h);
    SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(&surface, &region, copy.get(), nullptr);
    return copy;
}

Surface load_compact_image(const FileSystem& files, const std::filesystem::path& path,
                           const SourceLocation& named_at, PixelBudget& budget) {
    const std::string bytes = files.read_bytes(path, named_at);
    if (named_at.file.empty()) return decode(bytes, "the file", {path.string()}, budget);
    return decode(bytes, path.string(), named_at, budget);
}

Surface without_alpha(SDL_Surface& surface) {
    return take_ownership(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGB24, 0));
}

void require_replaceable_png(const std::filesystem::path& path) {
    require_replaceable(path, kPngFile);
}

bool is_written_by_game(const std::filesystem::path& png) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(png, ignored) &&
           read_first_bytes(png, kPngHeaderBytes + kSoftwareChunk.size()).ends_with(kSoftwareChunk);
}

void save_png(SDL_Surface& surface, const std::filesystem::path& path) {
    require_replaceable_png(path);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored) &&
        !std::filesystem::is_empty(path, ignored) && !is_written_by_game(path))
        back_up_foreign_file(path);
    write_bytes(path, encode_png(surface).insert(kPngHeaderBytes, kSoftwareChunk));
}

std::string encode_png(SDL_Surface& surface) {
    // Encode into memory, because SDL does not report a full disk.
    std::string bytes;
    SDL_RWops stream{};
    stream.hidden.unknown.data1 = &bytes;
    stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(&surface, &stream, SDL_FALSE) != 0)
        throw std::runtime_error(fmt::format("cannot make a PNG: {}", SDL_GetError()));
    return bytes;
}

std::span<Uint32> pixel_row(SDL_Surface& surface, int y) {
    std::byte* const start =
        static_cast<std::byte*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch;
    return {reinterpret_cast<Uint32*>(start), static_cast<std::size_t>(surface.w)};
}

bool is_region_opaque(SDL_Surface& surface, const SDL_Rect& region) {
    const SDL_Rect whole{0, 0, surface.w, surface.h};
    SDL_Rect inside{};
    if (!SDL_IntersectRect(&whole, &region, &inside) || !SDL_RectEquals(&inside, &region))
        return false;
    const auto is_translucent = [](Uint32 pixel) { return pixel >> kAlphaShift != kChannelMax; };
    for (int y = region.y; y < region.y + region.h; ++y) {
        if (std::ranges::any_of(pixel_row(surface, y).subspan(region.x, region.w), is_translucent))
            return false;
    }
    return true;
}

void premultiply_alpha(SDL_Surface& surface) {
    transform_pixels(
        surface, [](Uint32 pixel) { return scale_rgb(pixel, pixel >> kAlphaShift, kChannelMax); });
}

void unpremultiply_alpha(SDL_Surface& surface) {
    transform_pixels(
        surface, [](Uint32 pixel) { return scale_rgb(pixel, kChannelMax, pixel >> kAlphaShift); });
}

void whiten_translucent(SDL_Surface& surface) {
    // Blending over white is the same as inverting, premultiplying by alpha and inverting again.
    transform_pixels(surface, [](Uint32 pixel) {
        return scale_rgb(pixel ^ kColorBits, pixel >> kAlphaShift, kChannelMax) ^ kColorBits;
    });
}

Texture create_texture(SDL_Renderer& renderer, SDL_Surface& surface) {
    Texture texture = take_ownership(SDL_CreateTextureFromSurface(&renderer, &surface));
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    return texture;
}

Surface upscale_opaque(SDL_Surface& image, int zoom) {
    const Surface zoomed = new_surface(image.w * zoom, image.h * zoom);
    SDL_SetSurfaceBlendMode(&image, SDL_BLENDMODE_NONE);
    SDL_BlitScaled(&image, nullptr, zoomed.get(), nullptr);
    return without_alpha(*zoomed);
}

}  // namespace gg::gfx
