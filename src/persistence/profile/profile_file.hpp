#pragma once

#include <filesystem>
#include <functional>

#include "persistence/formats.hpp"
#include "persistence/profile/profile.hpp"
#include "persistence/profile/profile_copies.hpp"
#include "platform/atomic_file.hpp"

namespace gg::persistence {

std::string encode_profile(Profile profile);
// Accepts every released format.
Profile decode_profile(std::string_view text, const SourceLocation& where);
Profile read_profile(const std::filesystem::path& file);

std::filesystem::path profile_file(const std::filesystem::path& folder);
// Returns the file that a game which writes `format` uses while profile.json is from a newer
// version.
std::filesystem::path fallback_profile_file(const std::filesystem::path& folder,
                                            ProfileFormat format);

// Thrown when the profile is damaged and has no valid backup.
struct UnrecoverableProfileError : InputError {
    explicit UnrecoverableProfileError(const std::string& damage);
};

struct OpenedProfile {
    Profile profile{};
    std::string warning{};  // set if the backup was loaded
    bool is_new = false;    // there was no file

    // Returns what the next write should do with the existing file.
    BackupPolicy backup_policy() const {
        return warning.empty() ? BackupPolicy::BackUp : BackupPolicy::KeepAsDamaged;
    }
};

// Reads `file`, or its backup if the file is missing or damaged.
OpenedProfile read_profile_or_backup(const std::filesystem::path& file);
// `copies` must have been merged into `profile`, since the write removes them.
void write_profile(const AtomicFileWriter& writer, Profile profile, BackupPolicy policy,
                   const ProfileCopies& copies);

// Reads the profile, creating the folder if needed; a new folder gives an empty profile. Throws,
// without changing the file, if it is from a newer version, or is damaged and has no valid backup.
OpenedProfile open_profile(const std::filesystem::path& folder);

// Reads the profile, applies `change` and writes it back, all under the folder lock.
void change_profile(const std::filesystem::path& folder,
                    const std::function<void(Profile&)>& change);

}  // namespace gg::persistence
