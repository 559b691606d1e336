#include "platform/file_system.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "core/text.hpp"
#include "platform/fallback_file_system.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/zip/zip_file_system.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

class DiskFileSystem final : public FileSystem {
public:
    std::string read_bytes(const Path& path, const SourceLocation& named_at) const override {
        return gg::read_bytes(path, named_at);
    }

    bool exists(const Path& path) const override {
        std::error_code ignored;
        return fs::exists(path, ignored);
    }

    bool is_folder(const Path& path) const override {
        std::error_code ignored;
        return fs::is_directory(path, ignored);
    }

    Path resolve(const Path& folder, std::string_view reference) const override {
        Path resolved = folder;
        for (const Path& part : with_forward_slashes(reference))
            resolved = find_ignoring_case(resolved, part);
        return resolved;
    }

    Path canonical(const Path& path) const override {
        std::error_code error;
        const Path result = fs::canonical(path, error);
        return error ? path : result;
    }

    std::vector<Path> list_files(const Path& folder, std::string_view extension) const override {
        return with_extension(sorted_entries(folder), extension);
    }

    std::vector<Path> list_folders(const Path& folder) const override {
        std::vector<Path> folders = sorted_entries(folder);
        std::erase_if(folders,
                      [this](const Path& entry) { return is_hidden(entry) || !is_folder(entry); });
        return folders;
    }

private:
    static std::vector<Path> sorted_entries(const Path& folder) {
        std::vector<Path> entries;
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored))
            entries.push_back(folder / entry.path().filename());
        std::sort(entries.begin(), entries.end());
        return entries;
    }

    Path find_ignoring_case(const Path& folder, const Path& name) const {
        if (exists(folder / name)) return folder / name;
        for (const Path& entry : sorted_entries(folder)) {
            if (trim_lower(entry.filename().string()) == trim_lower(name.string())) return entry;
        }
        return folder / name;
    }
};

}  // namespace

const FileSystem& disk() {
    static const DiskFileSystem plain;
    static const ZipFileSystem with_zips(plain);
    static const FallbackFileSystem with_fallback(with_zips, find_game_folder() / "levels");
    return with_fallback;
}

bool has_zip_extension(const fs::path& path) {
    return trim_lower(path.extension().string()) == ".zip";
}

std::string FileSystem::read_text(const Path& path, const SourceLocation& named_at) const {
    std::string text = normalize_text(read_bytes(path, named_at));
    require_utf8(text, {path.string(), 1});
    return text;
}

std::vector<fs::path> FileSystem::list_files_recursive(const Path& folder,
                                                       std::string_view extension) const {
    std::vector<Path> files;
    std::set<Path> visited;  // symbolic links can form a cycle
    std::deque<Path> queue{folder};
    for (; !queue.empty(); queue.pop_front()) {
        if (!visited.insert(canonical(queue.front())).second) continue;
        for (Path& file : list_files(queue.front(), extension)) files.push_back(std::move(file));
        for (Path& subfolder : list_folders(queue.front())) queue.push_back(std::move(subfolder));
    }
    return files;
}

// Editors and archivers create hidden metadata files such as "._items.xml".
bool FileSystem::is_hidden(const Path& entry) {
    return entry.filename().string().starts_with('.');
}

std::vector<fs::path> FileSystem::with_extension(std::vector<Path> entries,
                                                 std::string_view extension) {
    std::erase_if(entries, [extension](const Path& entry) {
        return is_hidden(entry) || trim_lower(entry.extension().string()) != extension;
    });
    return entries;
}

fs::path FileSystem::with_forward_slashes(std::string_view reference) {
    std::string path(reference);
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

}  // namespace gg
