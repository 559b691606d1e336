#include "store/profile_copies.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "store/profile_file.hpp"
#include "store/profile_merge.hpp"

namespace gg::store {
namespace fs = std::filesystem;

ProfileCopies::ProfileCopies(fs::path file, const std::string& writer_id)
    : file_(std::move(file)),
      own_copy_(fmt::format("{}.{}.copy", file_.string(), writer_id)),
      other_copies_(files_in(file_.parent_path(), ".copy")) {
    std::erase_if(other_copies_, [&](const fs::path& copy) {
        const bool has_writer_id = copy.stem().extension().string().size() == 1 + kIdLength;
        return copy.stem().stem() != file_.filename() || !has_writer_id ||
               copy.filename() == own_copy_.filename();
    });
}

void ProfileCopies::merge_into(Profile& profile) {
    std::error_code ignored;
    if (!fs::exists(file_, ignored) && !fs::exists(backup_of(file_), ignored)) return;
    for (const fs::path& copy : std::exchange(other_copies_, {})) {
        try {
            merge_profile(profile, read_profile(copy));
        } catch (const NewerFormat&) {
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
void ProfileCopies::replace(const WritingTurn& file_writer, std::string_view text) const {
    if (!file_writer.write_copy(own_copy_, text)) return;
    std::error_code ignored;
    for (const fs::path& copy : other_copies_) fs::remove(copy, ignored);
}

}  // namespace gg::store
