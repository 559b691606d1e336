#include "platform/logging_file_system.hpp"

#include <algorithm>
#include <utility>

namespace gg {
namespace fs = std::filesystem;

// A missing file gets the fixed values that these functions return on failure.
FileStamp read_file_stamp(const fs::path& path) {
    std::error_code ignored;
    return {fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
}

std::string LoggingFileSystem::read_bytes(const Path& path, const SourceLocation& named_at) const {
    log(path);  // before the read, so that a change during the read is detected
    return FileSystemWrapper::read_bytes(path, named_at);
}

fs::path LoggingFileSystem::resolve(const Path& folder, std::string_view reference) const {
    Path resolved = FileSystemWrapper::resolve(folder, reference);
    // A file that is missing, or found only in another letter case, may yet be saved as written.
    const Path as_written = folder / with_forward_slashes(reference);
    if (!exists(as_written)) log(as_written);
    if (!exists(resolved)) log(resolved);
    return resolved;
}

std::vector<fs::path> LoggingFileSystem::list_files(const Path& folder,
                                                    std::string_view extension) const {
    log(folder);
    return FileSystemWrapper::list_files(folder, extension);
}

bool LoggingFileSystem::has_read(const Path& path) const {
    const std::scoped_lock lock(mutex_);
    return std::any_of(stamps_.begin(), stamps_.end(), [&](const auto& entry) {
        std::error_code ignored;
        return fs::equivalent(backing_file(entry.first), path, ignored);
    });
}

bool LoggingFileSystem::poll_changes() {
    const std::scoped_lock lock(mutex_);
    bool has_changed = false;
    for (auto& [path, stamp] : stamps_) {
        const FileStamp now = read_file_stamp(backing_file(path));
        if (std::exchange(stamp, now) != now) has_changed = true;
    }
    return has_changed;
}

void LoggingFileSystem::clear() {
    const std::scoped_lock lock(mutex_);
    stamps_.clear();
}

void LoggingFileSystem::log(const Path& path) const {
    const std::scoped_lock lock(mutex_);
    if (!stamps_.contains(path)) stamps_.emplace(path, read_file_stamp(backing_file(path)));
}

}  // namespace gg
