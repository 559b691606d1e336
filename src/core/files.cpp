#include "core/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include "core/bundle.hpp"
#include "core/file_log.hpp"
#include "core/text.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void refuse_file(const fs::path& path, const Where& named_at, std::string_view why) {
    if (named_at.file.empty())
        throw InputError({path.string()}, fmt::format("cannot read: {}", why));
    throw InputError(named_at, fmt::format("cannot read {}: {}", path.string(), why));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    // A character above 0xFFFF is two units, a high and a low surrogate, of ten bits each.
    constexpr char32_t kHighSurrogates = 0xD800;
    constexpr char32_t kLowSurrogates = 0xDC00;
    constexpr char32_t kSurrogateBits = 0x3FF;

    std::string text;
    char32_t high = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const char32_t first = static_cast<std::uint8_t>(bytes[at]);
        const char32_t second = static_cast<std::uint8_t>(bytes[at + 1]);
        const char32_t unit = big_endian ? (first << 8) | second : (second << 8) | first;
        if ((unit & ~kSurrogateBits) == kHighSurrogates) {
            high = unit & kSurrogateBits;
        } else if ((unit & ~kSurrogateBits) == kLowSurrogates) {
            append_utf8(text, 0x10000 + (high << 10) + (unit & kSurrogateBits));
        } else {
            append_utf8(text, unit);
        }
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // It is Latin-1 but for these 32 codes.
    constexpr char32_t kFirstOdd = 0x80;
    constexpr std::u32string_view kOdd = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<std::uint8_t>(byte);
        const bool is_odd = code >= kFirstOdd && code < kFirstOdd + kOdd.size();
        append_utf8(text, is_odd ? kOdd[code - kFirstOdd] : code);
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    const auto is_ascii = [](char byte) { return static_cast<std::uint8_t>(byte) < 0x80; };
    if (std::all_of(bytes.begin(), bytes.end(), is_ascii)) return true;
    // One that is spelt out is UTF-8 itself, and would pass for a fault below.
    if (bytes.find("\uFFFD") != std::string_view::npos) return true;
    return decode_utf8(bytes).find(kReplacementCharacter) == std::u32string::npos;
}

std::string as_utf8(std::string bytes) {
    const std::string_view view = bytes;
    if (view.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
    if (view.starts_with("\xFF\xFE")) return from_utf16(view.substr(2), false);
    if (view.starts_with("\xFE\xFF")) return from_utf16(view.substr(2), true);
    // With no mark, UTF-16 shows in the zero half of its first letter.
    if (view.size() >= 2 && (view[0] == '\0') != (view[1] == '\0')) {
        return from_utf16(view, view[0] == '\0');
    }
    return is_utf8(view) ? std::move(bytes) : from_windows_1252(view);
}

std::string with_plain_line_ends(std::string text) {
    std::size_t kept = 0;
    bool after_return = false;
    for (const char letter : text) {
        if (!(letter == '\n' && after_return)) text[kept++] = letter == '\r' ? '\n' : letter;
        after_return = letter == '\r';
    }
    text.resize(kept);
    return text;
}

std::vector<fs::path> sorted_entries(const fs::path& folder) {
    if (const Bundle* const bundle = BundleScope::current()) return entries_in(*bundle, folder);
    std::vector<fs::path> entries;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
        entries.push_back(folder / entry.path().filename());
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

fs::path entry_ignoring_case(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    if (fs::exists(folder / name, ignored)) return folder / name;
    FileLog::note(folder / name);
    for (const fs::path& entry : sorted_entries(folder)) {
        if (folded(entry.filename().string()) == folded(name.string())) return entry;
    }
    return folder / name;
}

std::string read_from_disk(const fs::path& path, const Where& named_at) {
    FileLog::note(path);
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) refuse_file(path, named_at, "it is a folder");
    std::ifstream file(path, std::ios::binary);
    if (!file) refuse_file(path, named_at, std::generic_category().message(errno));

    // In pieces, because a pipe has no size to ask for.
    std::string bytes;
    std::array<char, std::size_t{1} << 16> piece{};
    while (file.read(piece.data(), piece.size()) || file.gcount() > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > kLargestFileBytes) {
            refuse_file(path, named_at, "it is larger than the limit of 64 MiB a file");
        }
    }
    if (file.bad()) refuse_file(path, named_at, std::generic_category().message(errno));
    return bytes;
}

}  // namespace

std::string read_bytes(const fs::path& path, const Where& named_at) {
    if (const Bundle* const bundle = BundleScope::current()) {
        const Bundle::value_type* const file = find_in(*bundle, path);
        if (!file) refuse_file(path, named_at, "it is not among the files that were kept");
        return file->second;
    }
    std::string bytes = read_from_disk(path, named_at);
    BundleCapture::note(path, bytes);
    return bytes;
}

std::string read_text(const fs::path& path, const Where& named_at) {
    return with_plain_line_ends(as_utf8(read_bytes(path, named_at)));
}

void write_bytes(const fs::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file << bytes;
    file.close();
    if (!file) {
        throw InputError({path.string()},
                         "cannot write: " + std::generic_category().message(errno));
    }
}

fs::path resolve_path(const fs::path& folder, std::string_view written) {
    std::string slashed(written);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    if (BundleScope::current()) return folder / slashed;  // where every look-up forgives case

    fs::path resolved = folder;
    for (const fs::path& part : fs::path(slashed)) resolved = entry_ignoring_case(resolved, part);
    return resolved;
}

fs::path true_path(const fs::path& path) {
    if (const Bundle* const bundle = BundleScope::current()) {
        const Bundle::value_type* const file = find_in(*bundle, path);
        return file ? fs::path(file->first) : path;
    }
    std::error_code unreadable;
    const fs::path canonical = fs::canonical(path, unreadable);
    return unreadable ? path : canonical;
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    if (!BundleScope::current()) FileLog::note(folder);
    std::vector<fs::path> files = sorted_entries(folder);
    std::erase_if(files, [extension](const fs::path& file) {
        // Editors and archivers leave hidden companions such as "._items.xml".
        const bool hidden = file.filename().string().starts_with('.');
        return hidden || folded(file.extension().string()) != extension;
    });
    return files;
}

}  // namespace gg
