#include "platform/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <thread>

#include "core/error.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

constexpr mode_t kDefaultFileMode = 0666;  // reduced by the umask

// Does nothing if `replaced` does not exist.
void inherit_permissions(const fs::path& file, const fs::path& replaced) {
    std::error_code error;
    const fs::perms permissions = fs::status(replaced, error).permissions();
    if (!error) fs::permissions(file, permissions, error);
}

// Writes and syncs a new file, with the same permissions as the file that it will replace.
int write_temp_file(const fs::path& temp, std::string_view bytes, const fs::path& replaced) {
    const FileHandle file(temp, FileHandle::OpenMode::CreateNew);
    inherit_permissions(temp, replaced);
    const int error = file.append(bytes);
    return error != 0 ? error : file.sync();
}

int open_flags(FileHandle::OpenMode mode) {
    if (mode == FileHandle::OpenMode::Folder) return O_RDONLY | O_DIRECTORY;
    if (mode == FileHandle::OpenMode::Read) return O_RDONLY;
    return O_WRONLY | O_CREAT | (mode == FileHandle::OpenMode::CreateNew ? O_EXCL : O_TRUNC);
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

// Returns the target of a chain of symbolic links, or `file` itself if it is not a link. Unlike
// canonical(), this also follows a link to a file that does not exist yet.
fs::path link_target(fs::path file) {
    constexpr int kMaxLinks = 40;
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(file, ignored); ++links) {
        if (links == kMaxLinks) throw_write_error(file, ELOOP);
        file = file.parent_path() / fs::read_symlink(file, ignored);
    }
    return file;
}

// Makes `name` a hard link to `file`, or a copy on file systems without links. `file` itself is
// never renamed.
int link_or_copy(const fs::path& file, const fs::path& name) {
    std::error_code error;
    fs::create_hard_link(link_target(file), name, error);
    if (error) fs::copy_file(file, name, error);
    return error.value();
}

int back_up(const fs::path& file) {
    unlink(backup_path_of(file).c_str());
    return link_or_copy(file, backup_path_of(file));
}

}  // namespace

FileHandle::FileHandle(const fs::path& path, OpenMode mode)
    : handle_(open(path.c_str(), open_flags(mode) | O_CLOEXEC, kDefaultFileMode)),
      error_(handle_ < 0 ? errno : 0) {}

FileHandle::~FileHandle() {
    if (handle_ >= 0) close(handle_);
}

int FileHandle::append(std::string_view bytes) const {
    while (error_ == 0 && !bytes.empty()) {
        const ssize_t written = write(handle_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return error_;
}

int FileHandle::sync() const {
    return error_ == 0 && fsync(handle_) != 0 ? errno : error_;
}

int FileHandle::try_lock() const {
    return error_ == 0 && flock(handle_, LOCK_EX | LOCK_NB) != 0 ? errno : error_;
}

// If the file system does not support locks, the write goes ahead without one.
AtomicFileWriter::AtomicFileWriter(const fs::path& file)
    : file_(file),
      target_(link_target(file)),
      folder_(folder_of(target_), FileHandle::OpenMode::Folder) {
    constexpr std::chrono::milliseconds kRetryDelay{5};
    constexpr int kMaxLockRetries = 2000;

    if (folder_.error() != 0) throw_write_error(file, folder_.error());
    for (int retries = 0; folder_.try_lock() == EWOULDBLOCK; ++retries) {
        if (retries == kMaxLockRetries)
            throw InputError({file.string()},
                             "cannot write: another program has locked its folder");
        std::this_thread::sleep_for(kRetryDelay);
    }
    unlink(temp_path_of(file).c_str());  // may be left over from a killed process
}

void AtomicFileWriter::replace(std::string_view bytes, BackupPolicy policy) const {
    std::error_code ignored;
    const bool exists = fs::exists(file_, ignored);
    if (exists && policy == BackupPolicy::KeepAsDamaged) preserve_damaged_file(file_);

    const fs::path temp = temp_path_of(file_);
    int error = write_temp_file(temp, bytes, target_);
    if (error == 0 && exists && policy == BackupPolicy::BackUp) error = back_up(file_);
    if (error == 0 && rename(temp.c_str(), target_.c_str()) != 0) error = errno;
    if (error != 0) {
        unlink(temp.c_str());
        throw_write_error(file_, error);
    }
    // The rename only survives a power cut once the folder is synced too. Some file systems cannot
    // sync a folder, and the file is intact either way, so a failure is ignored.
    folder_.sync();
}

bool AtomicFileWriter::write_copy(const fs::path& copy, std::string_view bytes) const {
    unlink(copy.c_str());
    const bool written = write_temp_file(copy, bytes, target_) == 0;
    if (!written) unlink(copy.c_str());
    return written;
}

bool AtomicFileWriter::can_write() const {
    return access(folder_of(target_).c_str(), W_OK) == 0;
}

DraftFolder::DraftFolder(const fs::path& file) : file_(file), target_(link_target(file)) {
    // A name that is too long would otherwise be reported only after all the work.
    std::error_code error;
    const fs::file_status status = fs::status(target_, error);
    if (!fs::status_known(status)) throw_write_error(file, error.value());
    // A rename would remove a device or a pipe instead of writing to it.
    if (fs::exists(status) && !fs::is_regular_file(status))
        throw InputError({file.string()}, "cannot write: it is not a regular file");

    std::string pattern = folder_of(target_) / "gravegoods-draft-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw_write_error(file, errno);
    path_ = pattern;
}

DraftFolder::~DraftFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void DraftFolder::commit(const fs::path& draft) const {
    const FileHandle handle(draft, FileHandle::OpenMode::Read);
    inherit_permissions(draft, target_);
    if (const int error = handle.sync()) throw_write_error(file_, error);
    if (rename(draft.c_str(), target_.c_str()) != 0) throw_write_error(file_, errno);
}

// A fixed name is enough, because the folder lock allows one writer at a time. It also keeps
// temporary files from piling up.
fs::path temp_path_of(const fs::path& file) {
    return link_target(file).string() + ".draft";
}

fs::path backup_path_of(const fs::path& file) {
    return file.string() + ".bak";
}

fs::path preserve_damaged_file(const fs::path& file) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path name = fmt::format("{}.damaged-{}", file.string(), number);
        if (fs::equivalent(file, name, ignored)) return name;
        if (fs::exists(name, ignored)) continue;
        if (const int error = link_or_copy(file, name)) throw_write_error(name, error);
        return name;
    }
}

void throw_write_error(const fs::path& file, int error) {
    throw InputError({file.string()}, "cannot write: " + std::generic_category().message(error));
}

}  // namespace gg
