#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/value.hpp"
#include "platform/file_system.hpp"

namespace gg {

// What a mod says of itself in mod.xml. Without that file, its id and its name are those of its
// folder or zip.
struct ModManifest {
    std::filesystem::path path{};  // the folder or the zip
    std::string id{};              // in lower case
    std::string name{};
    std::string version{};              // may be empty
    std::vector<Value> requirements{};  // the ids of mods, in lower case
    SourceLocation where{};             // its <mod> element; empty if it has no mod.xml
};

// Throws InputError if the zip or its mod.xml cannot be read.
ModManifest read_manifest(const FileSystem& files, const std::filesystem::path& mod);
std::vector<ModManifest> read_manifests(const FileSystem& files,
                                        const std::vector<std::filesystem::path>& mods);

// Returns the folders and zips directly inside `folder`, sorted. It opens none of them.
std::vector<std::filesystem::path> list_mods_in(const FileSystem& files,
                                                const std::filesystem::path& folder);

// Returns the mods' paths in the order given, except that each mod comes after those that it
// requires. Throws InputError if requirements form a cycle. Missing mods are passed over.
std::vector<std::filesystem::path> sort_by_requirements(const std::vector<ModManifest>& mods);

// Throws InputError at the first requirement that none of the mods meets.
void validate_requirements(const std::vector<ModManifest>& mods);

}  // namespace gg
