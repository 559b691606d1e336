#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "platform/file_system.hpp"
#include "platform/logging_file_system.hpp"
#include "platform/zip/zip_archive.hpp"

namespace gg {

// Presents every zip file on the disk as a folder, so that "herbs.zip/data/herb.xml" can be read.
// A zip that changes is indexed again. It is thread-safe.
class ZipFileSystem final : public FileSystemWrapper {
public:
    using FileSystemWrapper::FileSystemWrapper;

    // Reading and listing throw InputError if the zip is refused. To the other calls it is empty.
    std::string read_bytes(const Path& path, const SourceLocation& named_at) const override;
    bool exists(const Path& path) const override;
    bool is_folder(const Path& path) const override;
    Path resolve(const Path& folder, std::string_view reference) const override;
    Path canonical(const Path& path) const override;
    Path backing_file(const Path& path) const override;
    std::vector<Path> list_files(const Path& folder, std::string_view extension) const override;
    std::vector<Path> list_folders(const Path& folder) const override;

private:
    struct IndexedZip {
        FileStamp stamp{};
        std::shared_ptr<const ZipArchive> archive{};  // null if it was refused
        std::optional<InputError> refusal{};
    };
    // Where a path leads.
    struct ZipLookup {
        Path on_disk{};  // the zip, or else the file itself
        bool is_in_zip = false;
        IndexedZip zip{};
        const ZipEntry* entry = nullptr;  // null if the zip has no such name
    };

    ZipLookup look_up(const Path& path) const;
    IndexedZip index(const Path& file) const;
    static std::vector<Path> list_entries(const ZipLookup& found, const Path& folder,
                                          bool wants_folders);

    mutable std::mutex mutex_;
    mutable std::map<Path, IndexedZip> zips_;
};

}  // namespace gg
