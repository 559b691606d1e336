#include "persistence/replay/replay_folder.hpp"

#include <fmt/format.h>

#include <ctime>
#include <span>

#include "content/ids.hpp"
#include "platform/file_system.hpp"
#include "platform/files.hpp"
#include "platform/local_time.hpp"
#include "platform/logging_file_system.hpp"

namespace gg::persistence {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kReplayExtension = ".replay";
constexpr Names<1> kWatchLabel{"watch"};

fs::path replay_folder_in(const fs::path& profile_folder) {
    return profile_folder / "replays";
}

bool has_generated_name(const fs::path& file, std::span<const std::string_view> labels) {
    std::string name = file.stem().string();
    std::replace_if(
        name.begin(), name.end(),
        [](char character) { return character >= '0' && character <= '9'; }, '0');
    return std::any_of(labels.begin(), labels.end(), [&](std::string_view label) {
        return name == fmt::format("0000-00-00 00.00.00 {}", label);
    });
}

}  // namespace

std::vector<fs::path> list_replays(const fs::path& profile_folder) {
    std::vector<fs::path> files =
        disk().list_files(replay_folder_in(profile_folder), kReplayExtension);
    std::reverse(files.begin(), files.end());
    std::stable_sort(files.begin(), files.end(), [](const fs::path& a, const fs::path& b) {
        return read_file_stamp(a).modified > read_file_stamp(b).modified;
    });
    return files;
}

fs::path next_replay_path(const fs::path& profile_folder, std::optional<Mode> mode) {
    const fs::path folder = replay_folder_in(profile_folder);
    std::error_code ignored;  // opening the file reports the failure
    fs::create_directories(folder, ignored);

    using Labels = std::span<const std::string_view>;
    const Labels labels = mode ? Labels(kModeNames) : Labels(kWatchLabel);
    const std::size_t limit = mode ? kMaxKeptReplays : kMaxWatchReplays;
    std::size_t kept = 1;
    for (const fs::path& file : list_replays(profile_folder)) {
        if (has_generated_name(file, labels) && ++kept > limit) fs::remove(file, ignored);
    }
    // If the name is taken by a replay started in the same second, try the next second.
    for (std::time_t now = std::time(nullptr);; ++now) {
        fs::path file = folder / fmt::format("{} {}{}", format_local_time(now),
                                             mode ? name_in(kModeNames, *mode) : kWatchLabel[0],
                                             kReplayExtension);
        if (!fs::exists(file, ignored)) return file;
    }
}

}  // namespace gg::persistence
