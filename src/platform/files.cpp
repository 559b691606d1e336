#include "platform/files.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include "platform/file_system.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

std::string normalize_line_endings(std::string text) {
    std::size_t length = 0;
    bool after_cr = false;
    for (const char character : text) {
        if (!(character == '\n' && after_cr)) text[length++] = character == '\r' ? '\n' : character;
        after_cr = character == '\r';
    }
    text.resize(length);
    return text;
}

}  // namespace

void throw_read_error(const fs::path& path, const SourceLocation& named_at,
                      std::string_view reason) {
    if (named_at.file.empty())
        throw InputError({path.string()}, fmt::format("cannot read: {}", reason));
    throw InputError(named_at, fmt::format("cannot read {}: {}", path.string(), reason));
}

std::string read_bytes(const fs::path& path, const SourceLocation& named_at) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) throw_read_error(path, named_at, "it is a folder");
    std::ifstream file(path, std::ios::binary);
    if (!file) throw_read_error(path, named_at, std::generic_category().message(errno));

    // Read in chunks, because the size of a pipe is not known in advance.
    std::string bytes;
    std::array<char, std::size_t{1} << 16> chunk{};
    while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
        bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > kMaxFileBytes) {
            throw_read_error(path, named_at, "it is larger than the limit of 64 MiB a file");
        }
    }
    if (file.bad()) throw_read_error(path, named_at, std::generic_category().message(errno));
    return bytes;
}

std::string normalize_text(std::string bytes) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (bytes.starts_with(kByteOrderMark)) bytes.erase(0, kByteOrderMark.size());
    return normalize_line_endings(std::move(bytes));
}

void require_utf8(std::string_view text, SourceLocation start) {
    // A zero byte is valid UTF-8, but it is rejected because it usually means UTF-16.
    const std::string_view before_zero = text.substr(0, text.find('\0'));
    const auto* const bad = utf8::find_invalid(before_zero.begin(), before_zero.end());
    if (bad == text.end()) return;
    start.line += static_cast<int>(std::count(text.begin(), bad, '\n'));
    throw InputError(start, "the file is not UTF-8 text; save it as UTF-8");
}

std::string read_text(const fs::path& path, const SourceLocation& named_at) {
    return disk().read_text(path, named_at);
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

}  // namespace gg
