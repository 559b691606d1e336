#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace gg {

// The read-only view of files that every loader of levels and assets is given. The implementations
// are the disk, a bundle inside a save (bundle.hpp), and wrappers that record what was read
// (bundle.hpp, logging_file_system.hpp).
class FileSystem {
public:
    using Path = std::filesystem::path;

    FileSystem() = default;
    FileSystem(const FileSystem&) = delete;
    FileSystem& operator=(const FileSystem&) = delete;
    virtual ~FileSystem() = default;

    // Reads a whole file, or throws InputError. The error points at `named_at`, the line that
    // refers to the file, unless that is empty.
    virtual std::string read_bytes(const Path& path, const SourceLocation& named_at) const = 0;
    virtual bool exists(const Path& path) const = 0;
    virtual bool is_folder(const Path& path) const = 0;
    // Resolves a path that appears in a file in `folder`. It accepts backslashes and ignores letter
    // case, because the path may have been written on Windows or macOS.
    virtual Path resolve(const Path& folder, std::string_view reference) const = 0;
    // Returns the same path for every path that leads to one file, or `path` if there is none.
    virtual Path canonical(const Path& path) const = 0;
    // Returns the file on the disk that holds the bytes of `path`, such as the zip that it is in.
    virtual Path backing_file(const Path& path) const { return path; }
    // Returns a view of the same files whose reads are not copied into a save.
    virtual const FileSystem& unrecorded() const { return *this; }
    // Returns the files in a folder whose names end in `extension` (".xml"), sorted and without
    // hidden ones. A missing folder has none.
    virtual std::vector<Path> list_files(const Path& folder, std::string_view extension) const = 0;
    // Returns the folders directly inside `folder`, sorted.
    virtual std::vector<Path> list_folders(const Path& folder) const = 0;

    bool is_file(const Path& path) const { return exists(path) && !is_folder(path); }
    // Like read_bytes, but the file must be UTF-8, and its line ends are normalised.
    std::string read_text(const Path& path, const SourceLocation& named_at) const;
    // Like list_files, but also searches subfolders, breadth first.
    std::vector<Path> list_files_recursive(const Path& folder, std::string_view extension) const;

protected:
    static bool is_hidden(const Path& entry);
    static std::vector<Path> with_extension(std::vector<Path> entries, std::string_view extension);
    static Path with_forward_slashes(std::string_view reference);
};

// The disk as loaders see it. A zip file is a folder (zip_file_system.hpp), and the game's own
// tilesets and templates stand in for missing copies (fallback_file_system.hpp).
const FileSystem& disk();

bool has_zip_extension(const std::filesystem::path& path);

// Passes every call on to another file system, which must outlive it. A wrapper overrides the
// calls that it wants to observe.
class FileSystemWrapper : public FileSystem {
public:
    explicit FileSystemWrapper(const FileSystem& inner) : inner_(&inner) {}

    std::string read_bytes(const Path& path, const SourceLocation& named_at) const override {
        return inner_->read_bytes(path, named_at);
    }
    bool exists(const Path& path) const override { return inner_->exists(path); }
    bool is_folder(const Path& path) const override { return inner_->is_folder(path); }
    Path backing_file(const Path& path) const override { return inner_->backing_file(path); }
    Path resolve(const Path& folder, std::string_view reference) const override {
        return inner_->resolve(folder, reference);
    }
    Path canonical(const Path& path) const override { return inner_->canonical(path); }
    std::vector<Path> list_files(const Path& folder, std::string_view extension) const override {
        return inner_->list_files(folder, extension);
    }
    std::vector<Path> list_folders(const Path& folder) const override {
        return inner_->list_folders(folder);
    }

protected:
    const FileSystem& inner() const { return *inner_; }

private:
    const FileSystem* inner_;
};

// What the game reads in a mod.
inline constexpr std::string_view kManifestFile = "mod.xml";
inline constexpr std::array<std::string_view, 6> kModFolders{"data",  "text",   "sprites",
                                                             "fonts", "sounds", "levels"};

// The folders that hold data/, text/, sprites/, fonts/ and sounds/. The first is the game's own,
// and later ones override earlier ones.
struct AssetRoots {
    std::vector<std::filesystem::path> folders{};
    const FileSystem* files = &disk();
};

}  // namespace gg
