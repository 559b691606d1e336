#include "platform/zip_names.hpp"

#include <SDL.h>
#include <utf8.h>

#include <array>
#include <memory>
#include <optional>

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

// WinZip and WinRAR write a name in the system's code page, and again as UTF-8 in an extra block.
std::optional<std::string_view> find_unicode_path(std::string_view extra) {
    constexpr std::size_t kUnicodePathId = 0x7075;
    constexpr std::size_t kHeaderBytes = 4;
    constexpr std::size_t kVersionAndChecksumBytes = 5;
    const auto word_at = [&](std::size_t at) {
        return static_cast<unsigned char>(extra[at]) +
               std::size_t{256} * static_cast<unsigned char>(extra[at + 1]);
    };
    while (extra.size() >= kHeaderBytes) {
        const std::string_view block = extra.substr(kHeaderBytes, word_at(2));
        if (word_at(0) == kUnicodePathId && block.size() > kVersionAndChecksumBytes)
            return block.substr(kVersionAndChecksumBytes);
        extra.remove_prefix(kHeaderBytes + block.size());
    }
    return std::nullopt;
}

}  // namespace

// The flag that marks a name as UTF-8 is not used, because macOS leaves it unset.
std::string decode_zip_name(const std::string& name, std::string_view extra) {
    if (const auto unicode = find_unicode_path(extra)) return std::string(*unicode);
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
