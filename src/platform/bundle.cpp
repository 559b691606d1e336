#include "platform/bundle.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

thread_local BundleCapture* current_capture = nullptr;
thread_local const Bundle* current_bundle = nullptr;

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

BundleCapture::BundleCapture(Bundle& bundle, std::vector<Mount> mounts)
    : bundle_(&bundle), mounts_(std::move(mounts)), outer_(std::exchange(current_capture, this)) {}

BundleCapture::~BundleCapture() {
    current_capture = outer_;
}

void BundleCapture::note(const fs::path& path, const std::string& bytes) {
    if (!current_capture) return;
    current_capture->bundle_->try_emplace(name_in_bundle(path, current_capture->mounts_), bytes);
}

BundleScope::BundleScope(const Bundle& bundle) : outer_(std::exchange(current_bundle, &bundle)) {}

BundleScope::~BundleScope() {
    current_bundle = outer_;
}

const Bundle* BundleScope::current() {
    return current_bundle;
}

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

const Bundle::value_type* find_in(const Bundle& bundle, const fs::path& path) {
    // No real file name contains a NUL, and it would truncate any message that quoted the name.
    if (path.native().find('\0') != std::string::npos) return nullptr;
    const std::string name = path.lexically_normal().generic_string();
    const Bundle::value_type* const found = find_by_name(bundle, name);
    return found || path.is_relative() ? found : find_by_suffix(bundle, name);
}

std::vector<fs::path> entries_in(const Bundle& bundle, const fs::path& folder) {
    const std::string wanted = trim_lower(as_prefix(folder.lexically_normal()));
    std::vector<fs::path> entries;
    for (const auto& [name, bytes] : bundle) {
        const fs::path path = name;
        if (trim_lower(as_prefix(path.parent_path())) == wanted) entries.push_back(path);
    }
    return entries;
}

std::vector<fs::path> subfolders_in(const Bundle& bundle, const fs::path& folder) {
    const std::string wanted = trim_lower(as_prefix(folder.lexically_normal()));
    std::set<fs::path> folders;
    for (const auto& [name, bytes] : bundle) {
        const std::size_t end = name.find('/', wanted.size());
        if (end != std::string::npos && trim_lower(name).starts_with(wanted))
            folders.emplace(name.substr(0, end));
    }
    return {folders.begin(), folders.end()};
}

}  // namespace gg
