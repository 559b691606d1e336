#include "persistence/encoding_migration.hpp"

#include <utf8.h>

#include "tiled/image_size.hpp"

namespace gg::persistence {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units;
    for (std::size_t offset = 0; offset + 1 < bytes.size(); offset += 2) {
        const auto first = static_cast<std::uint8_t>(bytes[offset]);
        const auto second = static_cast<std::uint8_t>(bytes[offset + 1]);
        units += static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
    }
    // The unchecked conversion accepts a lone surrogate, but reads one unit past it, so pad the
    // end.
    units += u'\n';
    std::string text;
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // Windows-1252 matches Latin-1 except for these 32 codes.
    constexpr char32_t kFirstSpecialCode = 0x80;
    constexpr std::u32string_view kSpecialCodes = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<std::uint8_t>(byte);
        const bool is_special =
            code >= kFirstSpecialCode && code < kFirstSpecialCode + kSpecialCodes.size();
        utf8::append(is_special ? kSpecialCodes[code - kFirstSpecialCode] : code, text);
    }
    return text;
}

std::string decode_format_1_text(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
    // Without a byte order mark, UTF-16 is recognised by the zero byte in its first character.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return from_utf16(bytes, bytes[0] == '\0');
    const bool was_utf8 = utf8::is_valid(bytes) || utf8::starts_with_bom(bytes) ||
                          bytes.find("\uFFFD") != std::string_view::npos;
    return was_utf8 ? std::string(bytes) : from_windows_1252(bytes);
}

}  // namespace

void migrate_to_utf8(Bundle& files) {
    for (auto& [name, bytes] : files) {
        if (tiled::is_image(bytes)) continue;
        const std::string text = decode_format_1_text(bytes);
        // Format 1 readers ignored everything after a zero byte, because the XML parser stops
        // there.
        bytes = utf8::replace_invalid(std::string_view(text).substr(0, text.find('\0')));
    }
}

}  // namespace gg::persistence
