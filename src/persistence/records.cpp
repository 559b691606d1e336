#include "persistence/records.hpp"

#include <zlib.h>
#include <zstd.h>

#include <memory>
#include <new>

#include "core/text.hpp"
#include "persistence/formats.hpp"
#include "platform/output_file.hpp"

namespace gg::persistence {
namespace {

// A record's header is its kind and four numbers. The last is the checksum of the header itself,
// which distinguishes a corrupt size from a truncated file.
enum HeaderField : std::size_t { Ticks, PackedSize, PackedChecksum, HeaderChecksum };
constexpr std::size_t kFieldBytes = 4;
constexpr std::size_t kHeaderBytes = 1 + (HeaderChecksum + 1) * kFieldBytes;

constexpr int kCompressionLevel = 6;

void append_header_field(std::string& bytes, std::size_t number) {
    for (std::size_t byte = 0; byte < kFieldBytes; ++byte)
        bytes += static_cast<char>(number >> (8 * byte));
}

std::uint32_t read_header_field(std::string_view header, HeaderField field) {
    std::uint32_t number = 0;
    for (std::size_t byte = 0; byte < kFieldBytes; ++byte) {
        const auto bits = static_cast<std::uint8_t>(header[1 + field * kFieldBytes + byte]);
        number |= std::uint32_t{bits} << (8 * byte);
    }
    return number;
}

std::string zstd_compress(std::string_view bytes, std::string_view dictionary) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> compressor(ZSTD_createCCtx(),
                                                                          ZSTD_freeCCtx);
    if (!compressor) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_compressionLevel, kCompressionLevel);
    ZSTD_CCtx_refPrefix(compressor.get(), dictionary.data(), dictionary.size());

    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(compressor.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // the buffer fits the worst case
    packed.resize(size);
    return packed;
}

std::string header_prefix_of(const FileKind& kind) {
    return fmt::format("Grave Goods {}, format ", kind.noun);
}

std::optional<std::int64_t> parse_format_number(std::string_view bytes, const FileKind& kind) {
    const std::string prefix = header_prefix_of(kind);
    const std::size_t line_end = bytes.find('\n');
    if (!bytes.starts_with(prefix) || line_end == std::string_view::npos) return std::nullopt;
    return parse_int(bytes.substr(prefix.size(), line_end - prefix.size())).value_or(0);
}

std::int64_t require_supported_format(std::string_view bytes, const FileKind& kind,
                                      const SourceLocation& where) {
    const std::optional<std::int64_t> format = parse_format_number(bytes, kind);
    if (!format) {
        throw InputError(where,
                         fmt::format("the file is damaged, or is not a Grave Goods {}", kind.noun));
    }
    if (*format > kind.latest_format) throw NewerFormatError(where, kind.noun, *format);
    if (*format < 1) throw_damaged(where, "it has no format number");
    return *format;
}

}  // namespace

std::uint32_t checksum_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string header_line_of(const FileKind& kind) {
    return fmt::format("{}{}\n", header_prefix_of(kind), kind.latest_format);
}

void require_replaceable(const std::filesystem::path& path, const FileKind& kind) {
    gg::require_replaceable(path, {fmt::format("a {}", kind.noun), header_prefix_of(kind)});
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return;
    constexpr std::size_t kMaxHeaderLineBytes = 256;
    const std::int64_t format =
        parse_format_number(read_first_bytes(path, kMaxHeaderLineBytes), kind).value_or(0);
    if (format > kind.latest_format) throw NewerFormatError({path.string()}, kind.noun, format);
}

std::string pack_record(RecordKind kind, std::string_view bytes, std::uint32_t ticks,
                        std::string_view dictionary) {
    const std::string packed = zstd_compress(bytes, dictionary);
    std::string header(1, static_cast<char>(kind));
    append_header_field(header, ticks);
    append_header_field(header, packed.size());
    append_header_field(header, checksum_of(packed));
    append_header_field(header, checksum_of(header));
    return header + packed;
}

std::string unpack_record(const Record& record, const SourceLocation& where,
                          std::string_view dictionary) {
    const std::string_view packed = record.packed;
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size >= ZSTD_CONTENTSIZE_ERROR) throw_damaged(where, "a record does not state its size");
    check_unpacked_size(size, where);

    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> decompressor(ZSTD_createDCtx(),
                                                                            ZSTD_freeDCtx);
    if (!decompressor) throw std::bad_alloc();
    ZSTD_DCtx_refPrefix(decompressor.get(), dictionary.data(), dictionary.size());
    std::string bytes(size, '\0');
    const std::size_t unpacked =
        ZSTD_decompressDCtx(decompressor.get(), bytes.data(), size, packed.data(), packed.size());
    if (unpacked != size) throw_damaged(where, "a record cannot be unpacked");
    return bytes;
}

RecordList parse_records(std::string_view bytes, const FileKind& kind,
                         const SourceLocation& where) {
    RecordList records{.may_hold_old_encodings =
                           require_supported_format(bytes, kind, where) < kind.first_utf8_format};
    std::string_view rest = bytes.substr(bytes.find('\n') + 1);
    while (rest.size() >= kHeaderBytes && !records.is_complete()) {
        const std::string_view header = rest.substr(0, kHeaderBytes);
        const std::string_view packed =
            rest.substr(kHeaderBytes, read_header_field(header, PackedSize));
        const bool header_is_valid = checksum_of(header.substr(0, kHeaderBytes - kFieldBytes)) ==
                                     read_header_field(header, HeaderChecksum);
        if (header_is_valid && packed.size() < read_header_field(header, PackedSize)) break;

        if (!header_is_valid || checksum_of(packed) != read_header_field(header, PackedChecksum)) {
            // After a power cut, a file may end in zeros where data was never written. That counts
            // as truncation.
            records.is_damaged = rest.find_first_not_of('\0') != std::string_view::npos;
            break;
        }
        records.valid.push_back(
            {static_cast<RecordKind>(header[0]), read_header_field(header, Ticks), packed});
        rest.remove_prefix(kHeaderBytes + packed.size());
    }
    return records;
}

}  // namespace gg::persistence
