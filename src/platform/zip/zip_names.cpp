#include "platform/zip/zip_names.hpp"

#include <SDL.h>
#include <utf8.h>

#include <array>
#include <memory>

#include "core/text.hpp"

namespace gg {
namespace {

// Each letter of `composed` is the letter at the same place in `plain`, followed by `accent`.
struct AccentedLetters {
    char32_t accent;
    std::u32string_view composed;
    std::u32string_view plain;
};
constexpr std::array kAccentedLetters{
    AccentedLetters{0x300, U"ÀÈÌÒÙàèìòùЀЍѐѝ", U"AEIOUaeiouЕИеи"},
    AccentedLetters{0x301, U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźЃЌѓќ", U"AEIOUYaeiouyCcLlNnRrSsZzГКгк"},
    AccentedLetters{0x302, U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", U"AEIOUaeiouCcGgHhJjSsWwYy"},
    AccentedLetters{0x303, U"ÃÑÕãñõĨĩŨũ", U"ANOanoIiUu"},
    AccentedLetters{0x304, U"ĀāĒēĪīŌōŪū", U"AaEeIiOoUu"},
    AccentedLetters{0x306, U"ĂăĔĕĞğĬĭŎŏŬŭЎЙйў", U"AaEeGgIiOoUuУИиу"},
    AccentedLetters{0x307, U"ĊċĖėĠġİŻż", U"CcEeGgIZz"},
    AccentedLetters{0x308, U"ÄËÏÖÜäëïöüÿŸЁЇёї", U"AEIOUaeiouyYЕІеі"},
    AccentedLetters{0x30A, U"ÅåŮů", U"AaUu"},
    AccentedLetters{0x30B, U"ŐőŰű", U"OoUu"},
    AccentedLetters{0x30C, U"ČčĎďĚěĽľŇňŘřŠšŤťŽž", U"CcDdEeLlNnRrSsTtZz"},
    AccentedLetters{0x327, U"ÇçĢģĶķĻļŅņŖŗŞşŢţ", U"CcGgKkLlNnRrSsTt"},
    AccentedLetters{0x328, U"ĄąĘęĮįŲų", U"AaEeIiUu"},
};

void append_decomposed(std::string& text, char32_t character) {
    for (const auto& [accent, composed, plain] : kAccentedLetters) {
        const std::size_t index =
            character < 0x80 ? std::u32string_view::npos : composed.find(character);
        if (index == std::u32string_view::npos) continue;
        append_utf8(text, plain[index]);
        append_utf8(text, accent);
        return;
    }
    append_utf8(text, character);
}

}  // namespace

std::uint64_t read_little_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte)
        number = number << 8 | static_cast<unsigned char>(*byte);
    return number;
}

std::string_view find_extra_block(std::string_view extra, std::uint16_t id) {
    constexpr std::size_t kHeaderBytes = 4;
    while (extra.size() >= kHeaderBytes) {
        const std::string_view block =
            extra.substr(kHeaderBytes, read_little_endian(extra.substr(2, 2)));
        if (read_little_endian(extra.substr(0, 2)) == id) return block;
        extra.remove_prefix(kHeaderBytes + block.size());
    }
    return {};
}

// The flag that marks a name as UTF-8 is not used, because macOS leaves it unset.
std::string decode_zip_name(const std::string& name, std::string_view extra) {
    // WinZip and WinRAR write a name in the system's code page, and again as UTF-8 in this block.
    constexpr std::uint16_t kUnicodePathBlock = 0x7075;
    constexpr std::size_t kVersionAndChecksumBytes = 5;
    const std::string_view unicode = find_extra_block(extra, kUnicodePathBlock);
    if (unicode.size() > kVersionAndChecksumBytes)
        return std::string(unicode.substr(kVersionAndChecksumBytes));
    if (utf8::is_valid(name.begin(), name.end())) return name;
    const std::unique_ptr<char, decltype(&SDL_free)> converted(
        SDL_iconv_string("UTF-8", "CP437", name.c_str(), name.size() + 1), SDL_free);
    return converted ? converted.get() : name;
}

std::string zip_name_key(std::string_view name) {
    std::string key;
    for (const char32_t character : decode_utf8(name)) append_decomposed(key, character);
    for (char& byte : key) {
        if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
    }
    return key;
}

}  // namespace gg
