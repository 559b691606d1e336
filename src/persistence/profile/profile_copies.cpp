#include "persistence/profile/profile_copies.hpp"

#include <fmt/format.h>

#include "persistence/profile/profile_file.hpp"
#include "persistence/profile/profile_merge.hpp"
#include "platform/file_system.hpp"
#include "platform/files.hpp"

namespace gg::persistence {
namespace fs = std::filesystem;

ProfileCopies::ProfileCopies(fs::path file, const std::string& writer_id)
    : file_(std::move(file)),
      own_copy_(fmt::format("{}.{}.copy", file_.string(), writer_id)),
      other_copies_(disk().list_files(file_.parent_path(), ".copy")) {
    std::erase_if(other_copies_, [&](const fs::path& copy) {
        const bool has_writer_id = copy.stem().extension().string().size() == 1 + kIdLength;
        return copy.stem().stem() != file_.filename() || !has_writer_id ||
               copy.filename() == own_copy_.filename();
    });
}

void ProfileCopies::merge_into(Profile& profile) {
    std::error_code ignored;
    if (!fs::exists(file_, ignored) && !fs::exists(backup_path_of(file_), ignored)) return;
    for (const fs::path& copy : std::exchange(other_copies_, {})) {
        try {
            merge_profile(profile, read_profile(copy));
        } catch (const NewerFormatError&) {
            continue;  // Leave it for the version that can read it.
        } catch (const InputError&) {
            // The copy was truncated by a kill. The profile itself is written first, so nothing is
            // lost.
        }
        other_copies_.push_back(copy);
    }
}

// The profile is already saved, so failing to write the copy is not an error. The other copies are
// then kept.
void ProfileCopies::replace(const AtomicFileWriter& file_writer, std::string_view text) const {
    if (!file_writer.write_copy(own_copy_, text)) return;
    std::error_code ignored;
    for (const fs::path& copy : other_copies_) fs::remove(copy, ignored);
}

}  // namespace gg::persistence
