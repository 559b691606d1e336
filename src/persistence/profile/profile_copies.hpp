#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "persistence/profile/profile.hpp"
#include "platform/atomic_file.hpp"

namespace gg::persistence {

// A file sync tool can replace a profile and its backup while the game is closed. To survive that,
// every write also leaves a copy named after the writer's id, which no other machine uses. The next
// writer merges the copies that it finds and replaces them with its own.
class ProfileCopies {
public:
    // Lists the copies that other writers have left beside `file`.
    ProfileCopies(std::filesystem::path file, const std::string& writer_id);

    // Merges the other writers' copies into `profile`. It does nothing if the profile and its
    // backup are both missing, because that is how a player resets the profile.
    void merge_into(Profile& profile);
    // Writes this writer's copy and removes the merged ones. Call it after `text`, the merged
    // profile, has been written to the main file.
    void replace(const AtomicFileWriter& file_writer, std::string_view text) const;

private:
    std::filesystem::path file_;
    std::filesystem::path own_copy_;
    std::vector<std::filesystem::path> other_copies_;
};

}  // namespace gg::persistence
