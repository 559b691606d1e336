#include "platform/file_log.hpp"

#include <algorithm>
#include <utility>

namespace gg {
namespace {

thread_local FileStamps* current_log = nullptr;

}  // namespace

// A missing file gets the fixed values that these calls return on failure.
FileStamp read_file_stamp(const std::filesystem::path& path) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(path, ignored),
            std::filesystem::file_size(path, ignored)};
}

FileLog::FileLog(FileStamps& stamps) : outer_(std::exchange(current_log, &stamps)) {}

FileLog::~FileLog() {
    current_log = outer_;
}

void FileLog::note(const std::filesystem::path& path) {
    if (current_log && !current_log->contains(path))
        current_log->emplace(path, read_file_stamp(path));
}

bool FileLog::has_read(const std::filesystem::path& path) {
    return current_log && std::any_of(current_log->begin(), current_log->end(), [&](auto& entry) {
               std::error_code ignored;
               return std::filesystem::equivalent(entry.first, path, ignored);
           });
}

}  // namespace gg
