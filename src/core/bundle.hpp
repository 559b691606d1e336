#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

// Files carried inside another file, as a save carries its level.
namespace gg {

// The bytes of each file, by a path that says nothing of the machine it came from. These paths
// are only ever looked up: nothing is written to them.
using Bundle = std::map<std::string, std::string>;

// A folder on the disk, and what a bundle calls it.
struct Mount {
    std::filesystem::path folder;
    std::filesystem::path name;
};

// While one lives, every file that this thread reads is copied into `bundle`. So what a save
// holds is exactly what was loaded, and no reader has to keep a list.
class BundleCapture {
public:
    BundleCapture(Bundle& bundle, std::vector<Mount> mounts);
    BundleCapture(const BundleCapture&) = delete;
    BundleCapture& operator=(const BundleCapture&) = delete;
    ~BundleCapture();

    // For core/files.cpp.
    static void note(const std::filesystem::path& path, const std::string& bytes);

private:
    Bundle* bundle_;
    std::vector<Mount> mounts_;
    BundleCapture* outer_;
};

// While one lives, this thread's reads see `bundle` and nothing of the disk.
class BundleScope {
public:
    explicit BundleScope(const Bundle& bundle);
    BundleScope(const BundleScope&) = delete;
    BundleScope& operator=(const BundleScope&) = delete;
    ~BundleScope();

    // For core/files.cpp. Null outside any scope.
    static const Bundle* current();

private:
    const Bundle* outer_;
};

// What a bundle calls the file at `path`.
std::string name_in_bundle(const std::filesystem::path& path, const std::vector<Mount>& mounts);

// The file that `path` means, or null. Letter case is forgiven, as resolve_path forgives it.
const Bundle::value_type* find_in(const Bundle& bundle, const std::filesystem::path& path);

// The files straight inside `folder`, sorted.
std::vector<std::filesystem::path> entries_in(const Bundle& bundle,
                                              const std::filesystem::path& folder);

// The folders straight inside `folder`, sorted.
std::vector<std::filesystem::path> subfolders_in(const Bundle& bundle,
                                                 const std::filesystem::path& folder);

}  // namespace gg
