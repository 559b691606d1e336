#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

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

// While this object exists, every file that the thread reads is copied into `bundle`. A save
// therefore contains exactly what was loaded, and loaders need not track their files.
class BundleCapture {
public:
    BundleCapture(Bundle& bundle, std::vector<Mount> mounts);
    BundleCapture(const BundleCapture&) = delete;
    BundleCapture& operator=(const BundleCapture&) = delete;
    ~BundleCapture();

    // Called by platform/files.cpp.
    static void note(const std::filesystem::path& path, const std::string& bytes);

private:
    Bundle* bundle_;
    std::vector<Mount> mounts_;
    BundleCapture* outer_;
};

// While this object exists, the thread reads files from `bundle` instead of the disk.
class BundleScope {
public:
    explicit BundleScope(const Bundle& bundle);
    BundleScope(const BundleScope&) = delete;
    BundleScope& operator=(const BundleScope&) = delete;
    ~BundleScope();

    // Called by platform/files.cpp. Returns null outside any scope.
    static const Bundle* current();

private:
    const Bundle* outer_;
};

// Returns the bundle key for the file at `path`.
std::string name_in_bundle(const std::filesystem::path& path, const std::vector<Mount>& mounts);

// Returns the entry for `path`, or null. Like resolve_path, it ignores letter case.
const Bundle::value_type* find_in(const Bundle& bundle, const std::filesystem::path& path);

// Returns the files directly inside `folder`, sorted.
std::vector<std::filesystem::path> entries_in(const Bundle& bundle,
                                              const std::filesystem::path& folder);

// Returns the folders directly inside `folder`, sorted.
std::vector<std::filesystem::path> subfolders_in(const Bundle& bundle,
                                                 const std::filesystem::path& folder);

}  // namespace gg
