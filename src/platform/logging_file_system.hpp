#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>

#include "platform/file_system.hpp"

namespace gg {

// Detects that a file or folder has been modified, created or removed.
struct FileStamp {
    std::filesystem::file_time_type modified{};
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp read_file_stamp(const std::filesystem::path& path);

// Reads the disk, and logs every file that is read or not found and every folder that is listed.
// Hot reload therefore watches exactly what was loaded, and a command can refuse to overwrite one
// of its inputs. It is thread-safe.
class LoggingFileSystem final : public FileSystemWrapper {
public:
    LoggingFileSystem() : FileSystemWrapper(disk()) {}

    std::string read_bytes(const Path& path, const SourceLocation& named_at) const override;
    Path resolve(const Path& folder, std::string_view reference) const override;
    std::vector<Path> list_files(const Path& folder, std::string_view extension) const override;

    // Returns true if the log has this file, under any path.
    bool has_read(const Path& path) const;
    // Returns true if a logged file has changed since it was logged, or since the last call.
    bool poll_changes();
    void clear();

private:
    void log(const Path& path) const;

    mutable std::mutex mutex_;
    mutable std::map<Path, FileStamp> stamps_;
};

}  // namespace gg
