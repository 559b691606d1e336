#include "platform/zip/zip_file_system.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/text.hpp"
#include "platform/files.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

struct SplitZipPath {
    fs::path on_disk;
    std::optional<std::string> name_in_zip;
};

// ".." leads out of a zip as it would out of a folder in its place.
SplitZipPath split_at_zip(const fs::path& path) {
    // Every read passes through here, and taking a path apart is slow.
    if (trim_lower(path.string()).find(".zip") == std::string::npos) return {path, std::nullopt};

    fs::path head;
    for (auto part = path.begin(); part != path.end();) {
        head /= *part++;
        std::error_code ignored;
        if (!has_zip_extension(head) || !fs::is_regular_file(head, ignored)) continue;

        const fs::path rest =
            std::accumulate(part, path.end(), fs::path{}, std::divides{}).lexically_normal();
        if (!rest.empty() && *rest.begin() == "..") {
            return split_at_zip(std::accumulate(std::next(rest.begin()), rest.end(),
                                                head.parent_path(), std::divides{}));
        }
        const fs::path name = rest.has_filename() ? rest : rest.parent_path();
        return {head, name == "." ? "" : name.generic_string()};
    }
    return {path, std::nullopt};
}

}  // namespace

std::string ZipFileSystem::read_bytes(const Path& path, const SourceLocation& named_at) const {
    const ZipLookup found = look_up(path);
    if (!found.is_in_zip) return FileSystemWrapper::read_bytes(found.on_disk, named_at);
    if (found.zip.refusal) throw InputError(*found.zip.refusal);
    if (!found.entry) throw_read_error(path, named_at, "there is no such file in the zip");
    if (found.entry->is_folder) throw_read_error(path, named_at, "it is a folder");
    return found.zip.archive->read(*found.entry, path, named_at);
}

bool ZipFileSystem::exists(const Path& path) const {
    const ZipLookup found = look_up(path);
    return found.is_in_zip ? found.entry != nullptr : FileSystemWrapper::exists(found.on_disk);
}

bool ZipFileSystem::is_folder(const Path& path) const {
    const ZipLookup found = look_up(path);
    if (!found.is_in_zip) return FileSystemWrapper::is_folder(found.on_disk);
    return found.entry && found.entry->is_folder;
}

// The result has the zip's letter case, so that it equals the path in a listing. Accents stay as
// they were written, because a bundle could not match another form of them.
fs::path ZipFileSystem::resolve(const Path& folder, std::string_view reference) const {
    Path resolved = folder;
    for (const Path& part : with_forward_slashes(reference)) {
        const ZipLookup found = look_up(resolved / part);
        const Path name = found.entry ? Path(found.entry->name).filename() : Path{};
        if (!found.is_in_zip || part.empty()) {
            resolved = FileSystemWrapper::resolve(resolved, part.string());
        } else {
            resolved /= trim_lower(name.string()) == trim_lower(part.string()) ? name : part;
        }
    }
    return resolved;
}

fs::path ZipFileSystem::canonical(const Path& path) const {
    const ZipLookup found = look_up(path);
    if (found.is_in_zip && !found.entry) return path;
    const Path file = FileSystemWrapper::canonical(found.on_disk);
    return found.entry && !found.entry->name.empty() ? file / found.entry->name : file;
}

fs::path ZipFileSystem::backing_file(const Path& path) const {
    return split_at_zip(path).on_disk;
}

std::vector<fs::path> ZipFileSystem::list_files(const Path& folder,
                                                std::string_view extension) const {
    const ZipLookup found = look_up(folder);
    if (!found.is_in_zip) return FileSystemWrapper::list_files(found.on_disk, extension);
    return with_extension(list_entries(found, folder, false), extension);
}

std::vector<fs::path> ZipFileSystem::list_folders(const Path& folder) const {
    const ZipLookup found = look_up(folder);
    if (!found.is_in_zip) return FileSystemWrapper::list_folders(found.on_disk);
    return list_entries(found, folder, true);
}

// A zip that has been added to may hold one name twice.
std::vector<fs::path> ZipFileSystem::list_entries(const ZipLookup& found, const Path& folder,
                                                  bool wants_folders) {
    if (found.zip.refusal) throw InputError(*found.zip.refusal);
    std::vector<Path> paths;
    if (!found.entry) return paths;
    for (const ZipEntry* const entry : found.zip.archive->list(*found.entry)) {
        if (entry->is_folder == wants_folders && !is_hidden(entry->name))
            paths.push_back(folder / Path(entry->name).filename());
    }
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

ZipFileSystem::ZipLookup ZipFileSystem::look_up(const Path& path) const {
    const auto [on_disk, name] = split_at_zip(path);
    if (!name) return {on_disk};
    ZipLookup found{on_disk, true, index(on_disk)};
    if (found.zip.archive) found.entry = found.zip.archive->find(*name);
    return found;
}

ZipFileSystem::IndexedZip ZipFileSystem::index(const Path& file) const {
    const FileStamp stamp = read_file_stamp(file);
    const std::scoped_lock lock(mutex_);
    const auto [known, is_new] = zips_.try_emplace(file);
    IndexedZip& zip = known->second;
    if (!is_new && zip.stamp == stamp) return zip;
    try {
        zip = {stamp, std::make_shared<ZipArchive>(file)};
    } catch (const InputError& error) {
        zip = {stamp, nullptr, error};
    }
    return zip;
}

}  // namespace gg
