#include "store/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <thread>

#include "core/error.hpp"

namespace gg::store {
namespace fs = std::filesystem;
namespace {

constexpr mode_t kAsUmaskAllows = 0666;

// The new file is as private as the one that it replaces.
int write_draft(const fs::path& draft, std::string_view bytes, const fs::path& replaced) {
    const OpenFile file(draft, O_WRONLY | O_CREAT | O_EXCL);
    std::error_code absent;
    const fs::perms allowed = fs::status(replaced, absent).permissions();
    if (!absent) fs::permissions(draft, allowed, absent);
    const int error = file.append(bytes);
    return error != 0 ? error : file.sync();
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

// The file that a chain of symbolic links leads to, or `file` itself if it is not a link. Unlike
// canonical(), this also follows a link to a file that is not there yet.
fs::path link_target(fs::path file) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(file, ignored); ++links) {
        if (links == kMostLinks) refuse_writing(file, ELOOP);
        file = file.parent_path() / fs::read_symlink(file, ignored);
    }
    return file;
}

// The file keeps its own name throughout. Some file systems have no links, and need a copy.
int give_second_name(const fs::path& file, const fs::path& name) {
    std::error_code error;
    fs::create_hard_link(link_target(file), name, error);
    if (error) fs::copy_file(file, name, error);
    return error.value();
}

int back_up(const fs::path& file) {
    unlink(backup_of(file).c_str());
    return give_second_name(file, backup_of(file));
}

}  // namespace

OpenFile::OpenFile(const fs::path& path, int flags)
    : handle_(open(path.c_str(), flags | O_CLOEXEC, kAsUmaskAllows)),
      error_(handle_ < 0 ? errno : 0) {}

OpenFile::~OpenFile() {
    if (handle_ >= 0) close(handle_);
}

int OpenFile::append(std::string_view bytes) const {
    while (error_ == 0 && !bytes.empty()) {
        const ssize_t written = write(handle_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return error_;
}

int OpenFile::sync() const {
    return error_ == 0 && fsync(handle_) != 0 ? errno : error_;
}

int OpenFile::try_lock() const {
    return error_ == 0 && flock(handle_, LOCK_EX | LOCK_NB) != 0 ? errno : error_;
}

// A file system that has no locks is written to all the same.
WritingTurn::WritingTurn(const fs::path& file)
    : file_(file), target_(link_target(file)), folder_(folder_of(target_), O_RDONLY | O_DIRECTORY) {
    constexpr std::chrono::milliseconds kPause{5};
    constexpr int kMostPauses = 2000;

    if (folder_.error() != 0) refuse_writing(file, folder_.error());
    for (int pauses = 0; folder_.try_lock() == EWOULDBLOCK; ++pauses) {
        if (pauses == kMostPauses)
            throw InputError({file.string()}, "cannot write: another program holds its folder");
        std::this_thread::sleep_for(kPause);
    }
    unlink(draft_of(file).c_str());  // left by a kill
}

void WritingTurn::replace(std::string_view bytes, OldBytes old) const {
    std::error_code ignored;
    const bool has_old = fs::exists(file_, ignored);
    if (has_old && old == OldBytes::KeptAsDamaged) keep_damaged(file_);

    const fs::path draft = draft_of(file_);
    int error = write_draft(draft, bytes, target_);
    if (error == 0 && has_old && old == OldBytes::BackedUp) error = back_up(file_);
    if (error == 0 && rename(draft.c_str(), target_.c_str()) != 0) error = errno;
    if (error != 0) {
        unlink(draft.c_str());
        refuse_writing(file_, error);
    }
    // The new name lasts through a power cut only once the folder too is on the disk. Some file
    // systems cannot do this, and the file is whole either way, so a failure is let pass.
    folder_.sync();
}

bool WritingTurn::write_copy(const fs::path& copy, std::string_view bytes) const {
    unlink(copy.c_str());
    const bool is_written = write_draft(copy, bytes, target_) == 0;
    if (!is_written) unlink(copy.c_str());
    return is_written;
}

bool WritingTurn::can_write() const {
    return access(folder_of(target_).c_str(), W_OK) == 0;
}

// One name will do, since copies of the game take turns. So drafts never pile up.
fs::path draft_of(const fs::path& file) {
    return link_target(file).string() + ".draft";
}

fs::path backup_of(const fs::path& file) {
    return file.string() + ".bak";
}

fs::path keep_damaged(const fs::path& file) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path name = fmt::format("{}.damaged-{}", file.string(), number);
        if (fs::equivalent(file, name, ignored)) return name;
        if (fs::exists(name, ignored)) continue;
        if (const int error = give_second_name(file, name)) refuse_writing(name, error);
        return name;
    }
}

void refuse_writing(const fs::path& file, int error) {
    throw InputError({file.string()}, "cannot write: " + std::generic_category().message(error));
}

}  // namespace gg::store
