#pragma once

#include <filesystem>
#include <string_view>

// Writing so that a kill, a power cut or a full disk loses nothing. A failure throws InputError.
namespace gg::store {

// An open file or folder, closed with this.
class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, int flags);
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile();

    // Each of these gives 0, or the errno of what went wrong, in opening too.
    int error() const { return error_; }
    int append(std::string_view bytes) const;
    int sync() const;
    // It lasts until the file is closed or the process ends, however it ends.
    int try_lock() const;

private:
    int handle_;
    int error_;
};

// What becomes of the bytes that a file held.
enum class OldBytes { Dropped, BackedUp, KeptAsDamaged };

// While one lives, no other copy of the game writes in the folder of `file`. If `file` is a
// symbolic link, the file that it leads to is written and the link stays.
class WritingTurn {
public:
    explicit WritingTurn(const std::filesystem::path& file);

    // Whenever this is cut short, the file holds either all of the old bytes or all of the new.
    void replace(std::string_view bytes, OldBytes old) const;
    // Writes a second file that is as private as this one. Returns false, and leaves none, if it
    // cannot.
    bool write_copy(const std::filesystem::path& copy, std::string_view bytes) const;
    const std::filesystem::path& file() const { return file_; }
    // Whether the folder's permissions and its file system allow writing at all.
    bool can_write() const;

private:
    std::filesystem::path file_;
    std::filesystem::path target_;
    OpenFile folder_;
};

std::filesystem::path draft_of(const std::filesystem::path& file);
std::filesystem::path backup_of(const std::filesystem::path& file);

// Gives a damaged file a second name that nothing will overwrite, and returns that.
std::filesystem::path keep_damaged(const std::filesystem::path& file);

[[noreturn]] void refuse_writing(const std::filesystem::path& file, int error);

}  // namespace gg::store
