#include "tiled/unpack.hpp"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <cstdint>
#include <new>

namespace gg::tiled {
namespace {

constexpr std::uint8_t kSkipped = 64;
constexpr std::uint8_t kNotBase64 = 65;

// What each character stands for: six bits, or one of the two values above.
constexpr std::array<std::uint8_t, 256> kBase64Values = [] {
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::uint8_t, 256> values{};
    values.fill(kNotBase64);
    for (const char letter : std::string_view(" \t\r\n=")) values[letter] = kSkipped;
    for (std::size_t i = 0; i < kDigits.size(); ++i) {
        values[kDigits[i]] = static_cast<std::uint8_t>(i);
    }
    return values;
}();

[[noreturn]] void refuse_excess(std::size_t most_bytes, const Where& where) {
    throw InputError(where, fmt::format("the tile data has too many cells: it unpacks to more than "
                                        "the expected size of {} bytes",
                                        most_bytes));
}

[[noreturn]] void refuse_damage(std::string_view method, const Where& where) {
    throw InputError(where,
                     fmt::format("the {} compressed tile data is corrupt or truncated", method));
}

}  // namespace

std::string decode_base64(std::string_view text, const Where& where) {
    constexpr int kDigitBits = 6;
    constexpr int kByteBits = 8;

    std::string bytes;
    bytes.reserve(text.size() * kDigitBits / kByteBits);
    std::uint32_t bits = 0;
    int bits_held = 0;
    for (const char letter : text) {
        const std::uint8_t value = kBase64Values[static_cast<std::uint8_t>(letter)];
        if (value == kSkipped) continue;
        if (value == kNotBase64) {
            throw InputError(where, "the data is corrupt: it holds a character that is not base64");
        }
        bits = (bits << kDigitBits) | value;
        bits_held += kDigitBits;
        if (bits_held >= kByteBits) {
            bits_held -= kByteBits;
            bytes.push_back(static_cast<char>(bits >> bits_held));
        }
    }
    return bytes;
}

std::string unpack_zlib_or_gzip(std::string_view packed, std::size_t most_bytes,
                                const Where& where) {
    constexpr int kAcceptEitherHeader = 32;

    // One byte to spare tells data that is too long from data that is cut short.
    std::string bytes(most_bytes + 1, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, MAX_WBITS + kAcceptEitherHeader) != Z_OK) throw std::bad_alloc();
    const int outcome = inflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    inflateEnd(&stream);

    if (bytes.size() > most_bytes) refuse_excess(most_bytes, where);
    if (outcome != Z_STREAM_END) refuse_damage("zlib or gzip", where);
    return bytes;
}

std::string unpack_zstd(std::string_view packed, std::size_t most_bytes, const Where& where) {
    std::string bytes(most_bytes, '\0');
    const std::size_t outcome =
        ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    const ZSTD_ErrorCode fault = ZSTD_getErrorCode(outcome);
    if (fault == ZSTD_error_dstSize_tooSmall) refuse_excess(most_bytes, where);
    if (fault != ZSTD_error_no_error) refuse_damage("zstd", where);
    bytes.resize(outcome);
    return bytes;
}

}  // namespace gg::tiled
