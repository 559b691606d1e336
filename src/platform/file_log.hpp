#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace gg {

// Detects that a file or folder has been modified, created or removed.
struct FileStamp {
    std::filesystem::file_time_type modified{};
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp read_file_stamp(const std::filesystem::path& path);

using FileStamps = std::map<std::filesystem::path, FileStamp>;

// While this object exists, every file that the thread reads or fails to find, and every folder
// that it lists, is added to `stamps`. Hot reload therefore watches exactly what was loaded, and
// loaders need not track their files.
class FileLog {
public:
    explicit FileLog(FileStamps& stamps);
    FileLog(const FileLog&) = delete;
    FileLog& operator=(const FileLog&) = delete;
    ~FileLog();

    // Called by platform/files.cpp before each read, so that a change during the read is detected.
    static void note(const std::filesystem::path& path);
    // Returns true if the thread's innermost log contains this file, under any path.
    static bool has_read(const std::filesystem::path& path);

private:
    FileStamps* outer_;
};

}  // namespace gg
