#include "tiled/image_size.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "tiled/limits.hpp"

namespace gg::tiled {
namespace {

struct HeaderSize {
    std::int64_t width = 0;
    std::int64_t height = 0;
};

// Returns 0 past the end, so a truncated header gives a size of zero.
std::uint32_t byte_at(std::string_view bytes, std::size_t offset) {
    return offset < bytes.size() ? static_cast<std::uint8_t>(bytes[offset]) : 0;
}

std::uint32_t big_endian(std::string_view bytes, std::size_t offset, std::size_t length) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < length; ++i) value = (value << 8) | byte_at(bytes, offset + i);
    return value;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t length) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < length; ++i) value |= byte_at(bytes, offset + i) << (8 * i);
    return value;
}

HeaderSize png_size(std::string_view bytes) {
    constexpr std::size_t kWidthOffset = 16;
    return {big_endian(bytes, kWidthOffset, 4), big_endian(bytes, kWidthOffset + 4, 4)};
}

HeaderSize gif_size(std::string_view bytes) {
    constexpr std::size_t kWidthOffset = 6;
    return {little_endian(bytes, kWidthOffset, 2), little_endian(bytes, kWidthOffset + 2, 2)};
}

HeaderSize bmp_size(std::string_view bytes) {
    constexpr std::size_t kHeaderLengthOffset = 14;
    constexpr std::size_t kWidthOffset = 18;
    constexpr std::uint32_t kOs2HeaderLength = 12;
    if (little_endian(bytes, kHeaderLengthOffset, 4) == kOs2HeaderLength) {
        return {little_endian(bytes, kWidthOffset, 2), little_endian(bytes, kWidthOffset + 2, 2)};
    }
    // The height is negative when the top row comes first.
    const auto height = static_cast<std::int32_t>(little_endian(bytes, kWidthOffset + 4, 4));
    return {little_endian(bytes, kWidthOffset, 4), std::abs(std::int64_t{height})};
}

// Start-of-frame markers are C0 to CF, except for C4, C8 and CC.
bool starts_jpeg_frame(std::uint32_t marker) {
    return (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

// A JPEG is a sequence of segments: FF, a marker, a length that includes itself, and the data.
HeaderSize jpeg_size(std::string_view bytes) {
    constexpr std::uint32_t kMarkerPrefix = 0xFF;
    constexpr std::size_t kMarkerLength = 2;
    constexpr std::size_t kHeightInFrame = 5;
    constexpr std::size_t kWidthInFrame = 7;

    std::size_t offset = kMarkerLength;
    while (byte_at(bytes, offset) == kMarkerPrefix) {
        const std::uint32_t marker = byte_at(bytes, offset + 1);
        if (starts_jpeg_frame(marker)) {
            return {big_endian(bytes, offset + kWidthInFrame, 2),
                    big_endian(bytes, offset + kHeightInFrame, 2)};
        }
        const bool is_padding = marker == kMarkerPrefix;
        offset += is_padding ? 1 : kMarkerLength + big_endian(bytes, offset + kMarkerLength, 2);
    }
    return {};
}

std::optional<HeaderSize> read_header_size(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return png_size(bytes);
    if (bytes.starts_with("\xFF\xD8")) return jpeg_size(bytes);
    if (bytes.starts_with("BM")) return bmp_size(bytes);
    if (bytes.starts_with("GIF8")) return gif_size(bytes);
    return std::nullopt;
}

}  // namespace

bool is_image(std::string_view bytes) {
    return read_header_size(bytes).has_value();
}

ImageSize measure_image(std::string_view bytes, std::string_view name,
                        const SourceLocation& where) {
    const std::optional<HeaderSize> size = read_header_size(bytes);
    if (!size)
        throw InputError(where, fmt::format("{} is not a PNG, JPEG, BMP or GIF image", name));
    if (size->width == 0 || size->height == 0) {
        throw InputError(where, fmt::format("{} is a damaged image: it states no size", name));
    }
    if (size->width > kMaxImageSidePx || size->height > kMaxImageSidePx) {
        throw InputError(where,
                         fmt::format("{} is {} x {} px; the limit for images is {} px a side", name,
                                     size->width, size->height, kMaxImageSidePx));
    }
    return {static_cast<int>(size->width), static_cast<int>(size->height)};
}

}  // namespace gg::tiled
