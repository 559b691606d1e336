#pragma once

#include <filesystem>
#include <functional>

#include "store/atomic_file.hpp"
#include "store/formats.hpp"
#include "store/profile.hpp"
#include "store/profile_copies.hpp"

namespace gg::store {

std::string encode_profile(Profile profile);
// Of any format so far.
Profile decode_profile(std::string_view text, const Where& where);
Profile read_profile(const std::filesystem::path& file);

std::filesystem::path profile_file(const std::filesystem::path& folder);
// Where a game that writes `format` keeps its profile while profile.json is from a newer version.
std::filesystem::path side_profile_file(const std::filesystem::path& folder, ProfileFormat format);

// The profile is damaged, and so is its backup if it has one.
struct HopelessProfile : InputError {
    explicit HopelessProfile(const std::string& damage);
};

struct OpenedProfile {
    Profile profile{};
    std::string warning{};  // empty unless it came from the backup
    bool is_new = false;    // there was no file

    // What the next write is to do with the file.
    OldBytes old_bytes() const {
        return warning.empty() ? OldBytes::BackedUp : OldBytes::KeptAsDamaged;
    }
};

// Reads `file`, or its backup if the file is missing or damaged.
OpenedProfile profile_or_backup(const std::filesystem::path& file);
// `copies` must have been merged into `profile`, since the write removes them.
void write_profile(const WritingTurn& turn, Profile profile, OldBytes old,
                   const ProfileCopies& copies);

// Makes the folder if it is not there, and then gives an empty profile. One that is damaged and
// has no whole backup, or is from a newer version, is refused and left as it is.
OpenedProfile open_profile(const std::filesystem::path& folder);

// Reads, changes and writes, while other copies of the game wait their turn.
void change_profile(const std::filesystem::path& folder,
                    const std::function<void(Profile&)>& change);

}  // namespace gg::store
