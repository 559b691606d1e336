#pragma once

#include <filesystem>
#include <string_view>

// File writes that lose no data if the process is killed, the power fails or the disk is full.
// Failures throw InputError.
namespace gg {

// Owns the descriptor of an open file or folder.
class FileHandle {
public:
    // CreateNew fails if the file exists, and Overwrite empties it.
    enum class OpenMode { CreateNew, Overwrite, Read, Folder };

    FileHandle(const std::filesystem::path& path, OpenMode mode);
    FileHandle(const FileHandle&) = delete;
    FileHandle& operator=(const FileHandle&) = delete;
    ~FileHandle();

    // These return 0 on success, or else an errno value, which may come from opening the file.
    int error() const { return error_; }
    int append(std::string_view bytes) const;
    int sync() const;
    // Takes an exclusive lock, which lasts until the file is closed or the process ends for any
    // reason.
    int try_lock() const;

private:
    int handle_;
    int error_;
};

// What to do with a file's old contents when it is replaced.
enum class BackupPolicy { Discard, BackUp, KeepAsDamaged };

// Replaces a file atomically. It locks the file's folder for its lifetime, so that no other
// instance of the game writes there. If `file` is a symbolic link, its target is written and the
// link stays.
class AtomicFileWriter {
public:
    explicit AtomicFileWriter(const std::filesystem::path& file);

    // If this is interrupted, the file holds either all of the old bytes or all of the new ones.
    void replace(std::string_view bytes, BackupPolicy policy) const;
    // Writes a second file with the same permissions. On failure it returns false and leaves no
    // partial copy.
    bool write_copy(const std::filesystem::path& copy, std::string_view bytes) const;
    const std::filesystem::path& file() const { return file_; }
    // Returns true if the folder's permissions and its file system allow writing.
    bool can_write() const;

private:
    std::filesystem::path file_;
    std::filesystem::path target_;
    FileHandle folder_;
};

// Replaces a file atomically with one that another program writes. The draft is in a temporary
// folder beside the file, which is removed with this object. If `file` is a symbolic link, its
// target is written and the link stays.
class DraftFolder {
public:
    explicit DraftFolder(const std::filesystem::path& file);
    DraftFolder(const DraftFolder&) = delete;
    DraftFolder& operator=(const DraftFolder&) = delete;
    ~DraftFolder();

    const std::filesystem::path& path() const { return path_; }
    // Moves `draft`, which is in this folder, to the file's place.
    void commit(const std::filesystem::path& draft) const;

private:
    std::filesystem::path file_;
    std::filesystem::path target_;
    std::filesystem::path path_;
};

std::filesystem::path temp_path_of(const std::filesystem::path& file);
std::filesystem::path backup_path_of(const std::filesystem::path& file);

// Links or copies a damaged file to FILE.damaged-N, which is never overwritten, and returns that
// path.
std::filesystem::path preserve_damaged_file(const std::filesystem::path& file);

[[noreturn]] void throw_write_error(const std::filesystem::path& file, int error);

}  // namespace gg
