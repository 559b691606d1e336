#include "editor/kit/kit_folder.hpp"

#include "platform/files.hpp"

namespace gg::kit {
namespace fs = std::filesystem;
namespace {

void write_with_folders(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    if (error) throw InputError({file.parent_path().string()}, "cannot write: " + error.message());
    write_bytes(file, bytes);
}

// The backup folder is hidden, so that Tiled does not list the old templates.
fs::path unused_backup_folder(const fs::path& kit) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path folder = kit / ".kit-backup" / std::to_string(number);
        if (!fs::exists(folder, ignored)) return folder;
    }
}

}  // namespace

void KitFolder::write(const fs::path& name, std::string_view bytes) {
    std::error_code ignored;
    if (fs::is_regular_file(folder_ / name, ignored)) {
        const std::string old = read_bytes(folder_ / name);
        if (old == bytes) return;
        if (backup_.empty()) backup_ = unused_backup_folder(folder_);
        write_with_folders(backup_ / name, old);
    }
    write_with_folders(folder_ / name, bytes);
}

}  // namespace gg::kit
