#include "platform/files.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <deque>
#include <fstream>
#include <set>

#include "core/text.hpp"
#include "platform/bundle.hpp"
#include "platform/file_log.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void throw_read_error(const fs::path& path, const SourceLocation& named_at,
                                   std::string_view reason) {
    if (named_at.file.empty())
        throw InputError({path.string()}, fmt::format("cannot read: {}", reason));
    throw InputError(named_at, fmt::format("cannot read {}: {}", path.string(), reason));
}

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

// Editors and archivers create hidden metadata files such as "._items.xml".
bool is_hidden(const fs::path& entry) {
    return entry.filename().string().starts_with('.');
}

std::vector<fs::path> sorted_entries(const fs::path& folder) {
    if (const Bundle* const bundle = BundleScope::current()) return entries_in(*bundle, folder);
    std::vector<fs::path> entries;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, error)) {
        entries.push_back(folder / entry.path().filename());
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

fs::path find_entry_ignoring_case(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    if (fs::exists(folder / name, ignored)) return folder / name;
    FileLog::note(folder / name);
    for (const fs::path& entry : sorted_entries(folder)) {
        if (trim_lower(entry.filename().string()) == trim_lower(name.string())) return entry;
    }
    return folder / name;
}

std::string read_from_disk(const fs::path& path, const SourceLocation& named_at) {
    FileLog::note(path);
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

}  // namespace

std::string read_bytes(const fs::path& path, const SourceLocation& named_at) {
    if (const Bundle* const bundle = BundleScope::current()) {
        const Bundle::value_type* const file = find_in(*bundle, path);
        if (!file) throw_read_error(path, named_at, "it is not among the files that were kept");
        return file->second;
    }
    std::string bytes = read_from_disk(path, named_at);
    BundleCapture::note(path, bytes);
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
    std::string text = normalize_text(read_bytes(path, named_at));
    require_utf8(text, {path.string(), 1});
    return text;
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

fs::path resolve_path(const fs::path& folder, std::string_view reference) {
    std::string slashed(reference);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    if (BundleScope::current()) return folder / slashed;  // bundle lookups already ignore case

    fs::path resolved = folder;
    for (const fs::path& part : fs::path(slashed))
        resolved = find_entry_ignoring_case(resolved, part);
    return resolved;
}

fs::path canonical_path(const fs::path& path) {
    if (const Bundle* const bundle = BundleScope::current()) {
        const Bundle::value_type* const file = find_in(*bundle, path);
        return file ? fs::path(file->first) : path;
    }
    std::error_code error;
    const fs::path canonical = fs::canonical(path, error);
    return error ? path : canonical;
}

std::vector<fs::path> list_files(const fs::path& folder, std::string_view extension) {
    if (!BundleScope::current()) FileLog::note(folder);
    std::vector<fs::path> files = sorted_entries(folder);
    std::erase_if(files, [extension](const fs::path& file) {
        return is_hidden(file) || trim_lower(file.extension().string()) != extension;
    });
    return files;
}

std::vector<fs::path> list_folders(const fs::path& folder) {
    if (const Bundle* const bundle = BundleScope::current()) return subfolders_in(*bundle, folder);
    std::vector<fs::path> folders = sorted_entries(folder);
    std::erase_if(folders, [](const fs::path& entry) {
        std::error_code ignored;
        return is_hidden(entry) || !fs::is_directory(entry, ignored);
    });
    return folders;
}

std::vector<fs::path> list_files_recursive(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files;
    std::set<fs::path> visited;  // symbolic links can form a cycle
    std::deque<fs::path> queue{folder};
    for (; !queue.empty(); queue.pop_front()) {
        if (!visited.insert(canonical_path(queue.front())).second) continue;
        for (fs::path& file : list_files(queue.front(), extension))
            files.push_back(std::move(file));
        for (fs::path& subfolder : list_folders(queue.front()))
            queue.push_back(std::move(subfolder));
    }
    return files;
}

}  // namespace gg
