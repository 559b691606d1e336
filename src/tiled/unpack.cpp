#include "tiled/unpack.hpp"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <new>

namespace gg::tiled {
namespace {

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
