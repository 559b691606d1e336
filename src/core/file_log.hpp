#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace gg {

// Enough to tell that a file or a folder has been saved, made or removed.
struct FileStamp {
    std::filesystem::file_time_type modified{};
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const std::filesystem::path& path);

using FileStamps = std::map<std::filesystem::path, FileStamp>;

// While one lives, every file that this thread reads or fails to find, and every folder that it
// lists, is added to `stamps`. So what to watch for changes is exactly what was loaded, and no
// reader has to keep a list.
class FileLog {
public:
    explicit FileLog(FileStamps& stamps);
    FileLog(const FileLog&) = delete;
    FileLog& operator=(const FileLog&) = delete;
    ~FileLog();

    // For core/files.cpp, before it reads, so that a save during the read still shows.
    static void note(const std::filesystem::path& path);
    // Whether the innermost log of this thread holds this file, under any of its names.
    static bool has_read(const std::filesystem::path& path);

private:
    FileStamps* outer_;
};

}  // namespace gg
