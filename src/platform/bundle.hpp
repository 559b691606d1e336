#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "platform/file_system.hpp"

// A bundle is a set of files embedded in another file, such as the level inside a save.
namespace gg {

// Maps a machine-independent path to the file's bytes. The paths are only lookup keys: nothing is
// written to them.
using Bundle = std::map<std::string, std::string>;

// A folder on disk, and its name inside a bundle.
struct Mount {
    std::filesystem::path folder;
    std::filesystem::path name;
};

// Returns the bundle key for the file at `path`.
std::string name_in_bundle(const std::filesystem::path& path, const std::vector<Mount>& mounts);

// Reads files from a bundle, which must outlive it, and never from the disk.
class BundleFileSystem final : public FileSystem {
public:
    explicit BundleFileSystem(const Bundle& bundle) : bundle_(&bundle) {}

    std::string read_bytes(const Path& path, const SourceLocation& named_at) const override;
    bool exists(const Path& path) const override;
    bool is_folder(const Path& path) const override;
    Path resolve(const Path& folder, std::string_view reference) const override;
    Path canonical(const Path& path) const override;
    std::vector<Path> list_files(const Path& folder, std::string_view extension) const override;
    std::vector<Path> list_folders(const Path& folder) const override;

private:
    const Bundle::value_type* find(const Path& path) const;

    const Bundle* bundle_;
};

// Copies every file that is read through it into a bundle. A save therefore contains exactly what
// was loaded, and loaders need not track their files.
class RecordingFileSystem final : public FileSystemWrapper {
public:
    RecordingFileSystem(const FileSystem& inner, Bundle& bundle, std::vector<Mount> mounts)
        : FileSystemWrapper(inner), bundle_(&bundle), mounts_(std::move(mounts)) {}

    std::string read_bytes(const Path& path, const SourceLocation& named_at) const override;
    const FileSystem& unrecorded() const override { return inner(); }

private:
    Bundle* bundle_;
    std::vector<Mount> mounts_;
};

}  // namespace gg
