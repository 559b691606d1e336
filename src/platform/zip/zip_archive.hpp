#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace gg {

// One file or folder in a zip.
struct ZipEntry {
    std::string name{};  // its path in UTF-8, with forward slashes and none at either end
    bool is_folder = false;
    std::uint64_t size = 0;              // unpacked, as the zip states it
    std::uint64_t directory_offset = 0;  // this and `number` let minizip find it again
    std::uint64_t number = 0;
    std::string zip64_values{};  // the contents of its zip64 block, if it has one
};

// The index of a zip file. It never changes and keeps no file open, so threads may share it. If
// the zip has a mod inside one folder, names are relative to that folder.
class ZipArchive {
public:
    // Throws InputError if the zip is damaged, encrypted or past a limit.
    explicit ZipArchive(std::filesystem::path file);

    // Ignores letter case unless a name matches exactly. The empty name is the top folder.
    const ZipEntry* find(const std::string& name) const;
    // Returns what is directly inside a folder.
    std::vector<const ZipEntry*> list(const ZipEntry& folder) const;
    // Unpacks a file into memory. An error calls it `path`, and points at `named_at`.
    std::string read(const ZipEntry& entry, const std::filesystem::path& path,
                     const SourceLocation& named_at) const;

private:
    void add(ZipEntry entry);

    std::filesystem::path file_;
    std::string root_;  // the key of the folder that holds the mod, with its slash, or nothing
    std::multimap<std::string, ZipEntry> entries_;                  // by key; see zip_name_key
    std::map<std::string, std::vector<const ZipEntry*>> children_;  // by the folder's key
};

}  // namespace gg
