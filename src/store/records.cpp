#include "store/records.hpp"

#include <zlib.h>
#include <zstd.h>

#include <memory>
#include <new>

#include "core/output_file.hpp"
#include "core/text.hpp"
#include "store/formats.hpp"

namespace gg::store {
namespace {

// A record's head is its kind and four numbers, the last being the checksum of the head itself.
// That one tells a damaged size from a file that was cut short.
enum HeadNumber : std::size_t { Ticks, PackedSize, PackedSum, HeadSum };
constexpr std::size_t kNumberBytes = 4;
constexpr std::size_t kHeadBytes = 1 + (HeadSum + 1) * kNumberBytes;

constexpr int kPackingLevel = 6;

void append_number(std::string& bytes, std::size_t number) {
    for (std::size_t byte = 0; byte < kNumberBytes; ++byte)
        bytes += static_cast<char>(number >> (8 * byte));
}

std::uint32_t number_in(std::string_view head, HeadNumber which) {
    std::uint32_t number = 0;
    for (std::size_t byte = 0; byte < kNumberBytes; ++byte) {
        const auto bits = static_cast<std::uint8_t>(head[1 + which * kNumberBytes + byte]);
        number |= std::uint32_t{bits} << (8 * byte);
    }
    return number;
}

std::string zstd_packed(std::string_view bytes, std::string_view primer) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(),
                                                                      ZSTD_freeCCtx);
    if (!packer) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_compressionLevel, kPackingLevel);
    ZSTD_CCtx_refPrefix(packer.get(), primer.data(), primer.size());

    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(packer.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // with room for the worst, nothing else
    packed.resize(size);
    return packed;
}

std::string title_of(const FileKind& kind) {
    return fmt::format("Grave Goods {}, format ", kind.noun);
}

std::optional<std::int64_t> stated_format(std::string_view bytes, const FileKind& kind) {
    const std::string title = title_of(kind);
    const std::size_t line_end = bytes.find('\n');
    if (!bytes.starts_with(title) || line_end == std::string_view::npos) return std::nullopt;
    return parse_whole(bytes.substr(title.size(), line_end - title.size())).value_or(0);
}

std::int64_t readable_format(std::string_view bytes, const FileKind& kind, const Where& where) {
    const std::optional<std::int64_t> format = stated_format(bytes, kind);
    if (!format) {
        throw InputError(where,
                         fmt::format("the file is damaged, or is not a Grave Goods {}", kind.noun));
    }
    if (*format > kind.latest_format) throw NewerFormat(where, kind.noun, *format);
    if (*format < 1) refuse_damaged(where, "it has no format number");
    return *format;
}

}  // namespace

std::uint32_t checksum_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string first_line_of(const FileKind& kind) {
    return fmt::format("{}{}\n", title_of(kind), kind.latest_format);
}

void require_replaceable(const std::filesystem::path& path, const FileKind& kind) {
    gg::require_replaceable(path, {fmt::format("a {}", kind.noun), title_of(kind)});
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return;
    constexpr std::size_t kLongestFirstLine = 256;
    const std::int64_t format =
        stated_format(first_bytes_of(path, kLongestFirstLine), kind).value_or(0);
    if (format > kind.latest_format) throw NewerFormat({path.string()}, kind.noun, format);
}

std::string pack_record(RecordKind kind, std::string_view bytes, std::uint32_t ticks,
                        std::string_view primer) {
    const std::string packed = zstd_packed(bytes, primer);
    std::string head(1, static_cast<char>(kind));
    append_number(head, ticks);
    append_number(head, packed.size());
    append_number(head, checksum_of(packed));
    append_number(head, checksum_of(head));
    return head + packed;
}

std::string unpack_record(const Record& record, const Where& where, std::string_view primer) {
    const std::string_view packed = record.packed;
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size >= ZSTD_CONTENTSIZE_ERROR) refuse_damaged(where, "a record does not state its size");
    require_unpacked_size(size, where);

    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker(ZSTD_createDCtx(),
                                                                        ZSTD_freeDCtx);
    if (!unpacker) throw std::bad_alloc();
    ZSTD_DCtx_refPrefix(unpacker.get(), primer.data(), primer.size());
    std::string bytes(size, '\0');
    const std::size_t unpacked =
        ZSTD_decompressDCtx(unpacker.get(), bytes.data(), size, packed.data(), packed.size());
    if (unpacked != size) refuse_damaged(where, "a record cannot be unpacked");
    return bytes;
}

Records find_records(std::string_view bytes, const FileKind& kind, const Where& where) {
    Records records{.may_hold_old_encodings =
                        readable_format(bytes, kind, where) < kind.first_utf8_format};
    std::string_view rest = bytes.substr(bytes.find('\n') + 1);
    while (rest.size() >= kHeadBytes && !records.is_complete()) {
        const std::string_view head = rest.substr(0, kHeadBytes);
        const std::string_view packed = rest.substr(kHeadBytes, number_in(head, PackedSize));
        const bool head_is_whole =
            checksum_of(head.substr(0, kHeadBytes - kNumberBytes)) == number_in(head, HeadSum);
        if (head_is_whole && packed.size() < number_in(head, PackedSize)) break;

        if (!head_is_whole || checksum_of(packed) != number_in(head, PackedSum)) {
            // After a power cut, a file may end in zeros that were never written.
            records.is_damaged = rest.find_first_not_of('\0') != std::string_view::npos;
            break;
        }
        records.whole.push_back({static_cast<RecordKind>(head[0]), number_in(head, Ticks), packed});
        rest.remove_prefix(kHeadBytes + packed.size());
    }
    return records;
}

}  // namespace gg::store
