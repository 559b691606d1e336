#include "tiled/image_size.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "tiled/limits.hpp"

namespace gg::tiled {
namespace {

struct StatedSize {
    std::int64_t width = 0;
    std::int64_t height = 0;
};

// Past the end is 0, so a header that is cut short states an empty picture.
std::uint32_t byte_at(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
}

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t length) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < length; ++i) value = (value << 8) | byte_at(bytes, at + i);
    return value;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t length) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < length; ++i) value |= byte_at(bytes, at + i) << (8 * i);
    return value;
}

StatedSize png_size(std::string_view bytes) {
    constexpr std::size_t kWidthAt = 16;
    return {big_endian(bytes, kWidthAt, 4), big_endian(bytes, kWidthAt + 4, 4)};
}

StatedSize gif_size(std::string_view bytes) {
    constexpr std::size_t kWidthAt = 6;
    return {little_endian(bytes, kWidthAt, 2), little_endian(bytes, kWidthAt + 2, 2)};
}

StatedSize bmp_size(std::string_view bytes) {
    constexpr std::size_t kHeaderLengthAt = 14;
    constexpr std::size_t kWidthAt = 18;
    constexpr std::uint32_t kOs2HeaderLength = 12;
    if (little_endian(bytes, kHeaderLengthAt, 4) == kOs2HeaderLength) {
        return {little_endian(bytes, kWidthAt, 2), little_endian(bytes, kWidthAt + 2, 2)};
    }
    // The height is negative when the top row comes first.
    const auto height = static_cast<std::int32_t>(little_endian(bytes, kWidthAt + 4, 4));
    return {little_endian(bytes, kWidthAt, 4), std::abs(std::int64_t{height})};
}

// The markers from C0 to CF, but for three that introduce tables.
bool starts_jpeg_frame(std::uint32_t marker) {
    return (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

// A JPEG is a row of segments: FF, a marker, a length that counts itself, and the contents.
StatedSize jpeg_size(std::string_view bytes) {
    constexpr std::uint32_t kLead = 0xFF;
    constexpr std::size_t kMarkerLength = 2;
    constexpr std::size_t kHeightInFrame = 5;
    constexpr std::size_t kWidthInFrame = 7;

    std::size_t at = kMarkerLength;
    while (byte_at(bytes, at) == kLead) {
        const std::uint32_t marker = byte_at(bytes, at + 1);
        if (starts_jpeg_frame(marker)) {
            return {big_endian(bytes, at + kWidthInFrame, 2),
                    big_endian(bytes, at + kHeightInFrame, 2)};
        }
        const bool is_padding = marker == kLead;
        at += is_padding ? 1 : kMarkerLength + big_endian(bytes, at + kMarkerLength, 2);
    }
    return {};
}

std::optional<StatedSize> stated_size(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return png_size(bytes);
    if (bytes.starts_with("\xFF\xD8")) return jpeg_size(bytes);
    if (bytes.starts_with("BM")) return bmp_size(bytes);
    if (bytes.starts_with("GIF8")) return gif_size(bytes);
    return std::nullopt;
}

}  // namespace

bool is_image(std::string_view bytes) {
    return stated_size(bytes).has_value();
}

ImageSize measure_image(std::string_view bytes, std::string_view name, const Where& where) {
    const std::optional<StatedSize> size = stated_size(bytes);
    if (!size)
        throw InputError(where, fmt::format("{} is not a PNG, JPEG, BMP or GIF image", name));
    if (size->width == 0 || size->height == 0) {
        throw InputError(where, fmt::format("{} is a damaged image: it states no size", name));
    }
    if (size->width > kLargestImageSidePx || size->height > kLargestImageSidePx) {
        throw InputError(where,
                         fmt::format("{} is {} x {} px; the limit for images is {} px a side", name,
                                     size->width, size->height, kLargestImageSidePx));
    }
    return {static_cast<int>(size->width), static_cast<int>(size->height)};
}

}  // namespace gg::tiled
