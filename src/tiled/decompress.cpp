#include "tiled/decompress.hpp"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <new>

namespace gg::tiled {
namespace {

[[noreturn]] void throw_too_many_cells(std::size_t max_bytes, const SourceLocation& where) {
    throw InputError(where, fmt::format("the tile data has too many cells: it unpacks to more than "
                                        "the expected size of {} bytes",
                                        max_bytes));
}

[[noreturn]] void throw_corrupt_data(std::string_view method, const SourceLocation& where) {
    throw InputError(where,
                     fmt::format("the {} compressed tile data is corrupt or truncated", method));
}

}  // namespace

std::string decompress_zlib_or_gzip(std::string_view compressed, std::size_t max_bytes,
                                    const SourceLocation& where) {
    constexpr int kAcceptEitherHeader = 32;

    // One spare byte distinguishes data that is too long from data that is truncated.
    std::string bytes(max_bytes + 1, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(compressed.data());
    stream.avail_in = static_cast<uInt>(compressed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, MAX_WBITS + kAcceptEitherHeader) != Z_OK) throw std::bad_alloc();
    const int result = inflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    inflateEnd(&stream);

    if (bytes.size() > max_bytes) throw_too_many_cells(max_bytes, where);
    if (result != Z_STREAM_END) throw_corrupt_data("zlib or gzip", where);
    return bytes;
}

std::string decompress_zstd(std::string_view compressed, std::size_t max_bytes,
                            const SourceLocation& where) {
    std::string bytes(max_bytes, '\0');
    const std::size_t result =
        ZSTD_decompress(bytes.data(), bytes.size(), compressed.data(), compressed.size());
    const ZSTD_ErrorCode error = ZSTD_getErrorCode(result);
    if (error == ZSTD_error_dstSize_tooSmall) throw_too_many_cells(max_bytes, where);
    if (error != ZSTD_error_no_error) throw_corrupt_data("zstd", where);
    bytes.resize(result);
    return bytes;
}

}  // namespace gg::tiled
