#include "store/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>

#include "core/error.hpp"

namespace gg::store {
namespace {

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

// Returns 0, or the errno of what went wrong.
int write_to_disk(const std::filesystem::path& path, std::string_view bytes) {
    constexpr mode_t kAsUmaskAllows = 0666;
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, kAsUmaskAllows);
    if (file < 0) return errno;
    const int error = write_all(file, bytes) && fsync(file) == 0 ? 0 : errno;
    return close(file) != 0 && error == 0 ? errno : error;
}

// The new name lasts through a power cut only once the folder too is on the disk. Some file
// systems cannot do this, and the file is whole either way, so a failure is let pass.
void sync_folder(const std::filesystem::path& folder) {
    const int handle =
        open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

}  // namespace

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
    // Named for this process, so that two copies of the game never write into one draft.
    const std::filesystem::path draft = fmt::format("{}.{}.tmp", path.string(), getpid());
    int error = write_to_disk(draft, bytes);
    if (error == 0 && rename(draft.c_str(), path.c_str()) != 0) error = errno;
    if (error != 0) {
        unlink(draft.c_str());
        throw InputError({path.string()},
                         "cannot write: " + std::generic_category().message(error));
    }
    sync_folder(path.parent_path());
}

}  // namespace gg::store
