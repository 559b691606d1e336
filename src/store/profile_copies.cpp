#include "store/profile_copies.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "store/profile_file.hpp"
#include "store/profile_merge.hpp"

namespace gg::store {
namespace fs = std::filesystem;

ProfileCopies::ProfileCopies(fs::path file, const std::string& writer)
    : file_(std::move(file)),
      own_copy_(fmt::format("{}.{}.copy", file_.string(), writer)),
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
            continue;  // It is left for the version that can read it.
        } catch (const InputError&) {
            // A kill cut this copy short, after the file itself had been written.
        }
        other_copies_.push_back(copy);
    }
}

// The profile is saved by now, so a copy that cannot be written is no error. The old ones stay.
void ProfileCopies::replace(const WritingTurn& turn, std::string_view text) const {
    if (!turn.write_copy(own_copy_, text)) return;
    std::error_code ignored;
    for (const fs::path& copy : other_copies_) fs::remove(copy, ignored);
}

}  // namespace gg::store
