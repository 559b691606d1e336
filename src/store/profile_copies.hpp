#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "store/atomic_file.hpp"
#include "store/profile.hpp"

namespace gg::store {

// File sync can replace a profile and its backup while the game is closed. So every write also
// leaves a copy under the writer's id, a name that no other machine uses. The next writer merges
// the copies that it finds, and replaces them with its own.
class ProfileCopies {
public:
    // Lists the copies that other writers have left beside `file`.
    ProfileCopies(std::filesystem::path file, const std::string& writer);

    // Merges nothing if the file and its backup are both gone, which is how a player starts afresh.
    void merge_into(Profile& profile);
    // Call this once `text`, which holds all that was merged, is in the file itself.
    void replace(const WritingTurn& turn, std::string_view text) const;

private:
    std::filesystem::path file_;
    std::filesystem::path own_copy_;
    std::vector<std::filesystem::path> other_copies_;
};

}  // namespace gg::store
