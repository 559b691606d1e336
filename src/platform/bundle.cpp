#include "platform/bundle.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "platform/files.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

// Returns the path with a trailing slash, unless it is empty.
std::string as_prefix(const fs::path& folder) {
    return (folder / "").generic_string();
}

const Bundle::value_type* find_by_name(const Bundle& bundle, const std::string& name) {
    if (const auto exact = bundle.find(name); exact != bundle.end()) return &*exact;
    const std::string wanted = trim_lower(name);
    const auto found = std::find_if(bundle.begin(), bundle.end(), [&](const auto& file) {
        return file.first.size() == name.size() && trim_lower(file.first) == wanted;
    });
    return found == bundle.end() ? nullptr : &*found;
}

// A map may refer to a file by its absolute path, but the bundle stores it relative to a mount.
const Bundle::value_type* find_by_suffix(const Bundle& bundle, std::string_view absolute_path) {
    const Bundle::value_type* longest = nullptr;
    for (const auto& file : bundle) {
        if (longest && file.first.size() <= longest->first.size()) continue;
        if (absolute_path.ends_with('/' + file.first)) longest = &file;
    }
    return longest;
}

}  // namespace

// Loaders build a path by appending a file's reference to that file's folder, so every path starts
// with exactly its mount's path. The remainder contains only names written in the files.
std::string name_in_bundle(const fs::path& path, const std::vector<Mount>& mounts) {
    const std::string path_text = path.generic_string();
    fs::path name = path;
    std::size_t longest = 0;
    for (const Mount& mount : mounts) {
        const std::string prefix = as_prefix(mount.folder);
        if (!path_text.starts_with(prefix) || prefix.size() < longest) continue;
        longest = prefix.size();
        name = mount.name / path_text.substr(prefix.size());
    }
    return name.lexically_normal().generic_string();
}

std::string RecordingFileSystem::read_bytes(const Path& path,
                                            const SourceLocation& named_at) const {
    std::string bytes = FileSystemWrapper::read_bytes(path, named_at);
    bundle_->try_emplace(name_in_bundle(path, mounts_), bytes);
    return bytes;
}

std::string BundleFileSystem::read_bytes(const Path& path, const SourceLocation& named_at) const {
    const Bundle::value_type* const file = find(path);
    if (!file) throw_read_error(path, named_at, "it is not embedded in the save or replay");
    return file->second;
}

bool BundleFileSystem::exists(const Path& path) const {
    return find(path) != nullptr;
}

bool BundleFileSystem::is_folder(const Path& path) const {
    const std::string wanted = trim_lower(as_prefix(path.lexically_normal()));
    return std::any_of(bundle_->begin(), bundle_->end(), [&](const auto& file) {
        return trim_lower(file.first).starts_with(wanted);
    });
}

// Every lookup in a bundle already ignores letter case.
fs::path BundleFileSystem::resolve(const Path& folder, std::string_view reference) const {
    return folder / with_forward_slashes(reference);
}

fs::path BundleFileSystem::canonical(const Path& path) const {
    const Bundle::value_type* const file = find(path);
    return file ? Path(file->first) : path;
}

const Bundle::value_type* BundleFileSystem::find(const Path& path) const {
    // No real file name contains a NUL, and it would truncate any message that quoted the name.
    if (path.native().find('\0') != std::string::npos) return nullptr;
    const std::string name = path.lexically_normal().generic_string();
    const Bundle::value_type* const found = find_by_name(*bundle_, name);
    return found || path.is_relative() ? found : find_by_suffix(*bundle_, name);
}

std::vector<fs::path> BundleFileSystem::list_files(const Path& folder,
                                                   std::string_view extension) const {
    const std::string wanted = trim_lower(as_prefix(folder.lexically_normal()));
    std::vector<fs::path> entries;
    for (const auto& [name, bytes] : *bundle_) {
        const fs::path path = name;
        if (trim_lower(as_prefix(path.parent_path())) == wanted) entries.push_back(path);
    }
    return with_extension(std::move(entries), extension);
}

std::vector<fs::path> BundleFileSystem::list_folders(const Path& folder) const {
    const std::string wanted = trim_lower(as_prefix(folder.lexically_normal()));
    std::set<fs::path> folders;
    for (const auto& [name, bytes] : *bundle_) {
        const std::size_t end = name.find('/', wanted.size());
        if (end != std::string::npos && trim_lower(name).starts_with(wanted))
            folders.emplace(name.substr(0, end));
    }
    return {folders.begin(), folders.end()};
}

}  // namespace gg
