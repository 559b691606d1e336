#pragma once

#include <filesystem>
#include <functional>

#include "store/atomic_file.hpp"
#include "store/formats.hpp"
#include "store/profile.hpp"
#include "store/profile_copies.hpp"

namespace gg::store {

std::string encode_profile(Profile profile);
// Accepts every released format.
Profile decode_profile(std::string_view text, const Where& where);
Profile read_profile(const std::filesystem::path& file);

std::filesystem::path profile_file(const std::filesystem::path& folder);
// Returns the file that a game which writes `format` uses while profile.json is from a newer
// version.
std::filesystem::path side_profile_file(const std::filesystem::path& folder, ProfileFormat format);

// Thrown when the profile is damaged and has no valid backup.
struct HopelessProfile : InputError {
    explicit HopelessProfile(const std::string& damage);
};

struct OpenedProfile {
    Profile profile{};
    std::string warning{};  // set if the backup was loaded
    bool is_new = false;    // there was no file

    // Returns what the next write should do with the existing file.
    OldBytes old_bytes() const {
        return warning.empty() ? OldBytes::BackedUp : OldBytes::KeptAsDamaged;
    }
};

// Reads `file`, or its backup if the file is missing or damaged.
OpenedProfile profile_or_backup(const std::filesystem::path& file);
// `copies` must have been merged into `profile`, since the write removes them.
void write_profile(const WritingTurn& writer, Profile profile, OldBytes policy,
                   const ProfileCopies& copies);

// Reads the profile, creating the folder if needed; a new folder gives an empty profile. Throws,
// without changing the file, if it is from a newer version, or is damaged and has no valid backup.
OpenedProfile open_profile(const std::filesystem::path& folder);

// Reads the profile, applies `change` and writes it back, all under the folder lock.
void change_profile(const std::filesystem::path& folder,
                    const std::function<void(Profile&)>& change);

}  // namespace gg::store
