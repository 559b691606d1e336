#include "platform/fallback_file_system.hpp"

#include <functional>
#include <numeric>

#include "core/text.hpp"

namespace gg {
namespace fs = std::filesystem;

std::string FallbackFileSystem::read_bytes(const Path& path, const SourceLocation& named_at) const {
    return FileSystemWrapper::read_bytes(substitute(path), named_at);
}

bool FallbackFileSystem::exists(const Path& path) const {
    return FileSystemWrapper::exists(substitute(path));
}

// Two missing paths stay distinct even if one file supplies both. A loader would otherwise read
// only one of them, and a save would lack the other.
fs::path FallbackFileSystem::canonical(const Path& path) const {
    return FileSystemWrapper::canonical(substitute(path) == path ? path : path.lexically_normal());
}

fs::path FallbackFileSystem::backing_file(const Path& path) const {
    return FileSystemWrapper::backing_file(substitute(path));
}

fs::path FallbackFileSystem::substitute(const Path& path) const {
    if (!path.has_extension() || FileSystemWrapper::exists(path)) return path;

    const Path normal = path.lexically_normal();
    for (auto part = normal.begin(); part != normal.end(); ++part) {
        const std::string name = trim_lower(part->string());
        if (name != "tilesets" && name != "templates") continue;
        const Path ending = std::accumulate(part, normal.end(), Path{}, std::divides{});
        Path own = resolve(levels_, ending.string());
        if (!FileSystemWrapper::exists(own)) continue;
        // The system cannot follow ".." out of a missing folder, but the file beyond it still wins.
        return FileSystemWrapper::exists(normal) ? normal : own;
    }
    return path;
}

}  // namespace gg
