#include "persistence/profile/profile_file.hpp"

#include "content/limits.hpp"
#include "core/base64.hpp"
#include "persistence/formats.hpp"
#include "persistence/profile/profile_merge.hpp"
#include "persistence/records.hpp"
#include "persistence/serialize/decoder.hpp"
#include "persistence/serialize/encoder.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"

namespace gg::persistence {
namespace fs = std::filesystem;
namespace {

// The checksum covers the text from this key to the end of the file.
constexpr std::string_view kProfileKey = R"("profile": )";

Profile parse_format_1_profile(const JsonNode& root) {
    return {.progress = {.loot_left = decode_json<PickupCounts>(root.require("loot_left"))}};
}

// Returns the text that the checksum covers, formatted as the game writes it.
std::string checksummed_text(std::string_view profile_json) {
    return fmt::format("{}{}\n}}\n", kProfileKey, profile_json);
}

// An editor or a sync tool may have reformatted the file, so the compact form is tried too.
bool matches_checksum(std::string_view text, std::uint64_t checksum) {
    const std::size_t start = std::min(text.find(kProfileKey), text.size());
    return checksum == checksum_of(text.substr(start)) ||
           checksum == checksum_of(checksummed_text(compact_member(text, "profile")));
}

Profile parse_checksummed_profile(std::string_view text, const JsonNode& root) {
    const JsonNode contents = root.require("profile");
    if (!matches_checksum(text, root.require("checksum").as_uint64()))
        throw_damaged(root.where(), "its checksum is wrong");

    auto profile = decode_json<Profile>(contents);
    for (SavedGame& game : profile.games) {
        game.save = decode_base64(game.save, root.where());
        game.checkpoint = decode_base64(game.checkpoint, root.where());
    }
    return profile;
}

void validate_counters(const Profile& profile, const SourceLocation& where) {
    const Progress& progress = profile.progress;
    const auto require = [&](std::string_view what, std::int64_t count,
                             std::int64_t max = kMaxProfileCounter, std::int64_t min = 0) {
        if (count < min || count > max)
            throw_damaged(where, fmt::format("{} is out of range", what));
    };
    for (const auto& [save_id, count] : progress.loot_left)
        require(fmt::format("what is left of \"{}\"", save_id), count, kMaxTotal);
    require("the bank", progress.savings.bank);
    require("the number of runs", progress.runs);
    require("the number of wins", progress.wins);
    require("the highest writ", progress.highest_writ, kMaxDefinitions);
    if (const std::optional<LastRun>& last = progress.savings.last_run) {
        for (const std::int64_t count : {last->number, last->banked, last->gold_lost})
            require("the last run", count);
        require("the gold in the last grave", last->grave_gold, kMaxCount);
    }
    for (const SavedGame& game : profile.games) require("a game's time", game.summary.saved_at);
    for (const auto& [writer, added] : profile.contributions) {
        for (const std::int64_t change : {added.bank, added.runs, added.wins})
            require("a contribution", change, kMaxProfileCounter, -kMaxProfileCounter);
    }
}

// Gives an older profile what it had already earned, and keeps open what was open to it.
void migrate_to_achievements(Profile& profile) {
    Progress& progress = profile.progress;
    Savings& savings = progress.savings;
    // Only a market, which follows the first night, could fill the bank.
    const auto is_past_first_night = [](const SavedGame& game) {
        return game.summary.mode == Mode::Night && game.summary.night > 1;
    };
    savings.tutorial_done =
        savings.tutorial_done || savings.bank > 0 || !savings.unlocked.empty() ||
        progress.wins > 0 ||
        std::any_of(profile.games.begin(), profile.games.end(), is_past_first_night);
    if (progress.wins > 0) progress.highest_writ = 1;
    savings.exempt_items = {"skipper", "crossbow"};
}

std::optional<Profile> try_read_backup(const fs::path& file) {
    try {
        return read_profile(backup_path_of(file));
    } catch (const NewerFormatError&) {
        throw;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

// Returns the backup, or a new profile if there is no valid backup.
OpenedProfile recover_missing_profile(const fs::path& file) {
    std::optional<Profile> backup = try_read_backup(file);
    if (!backup) return {.is_new = true};
    const std::string problem = fmt::format("it is missing, so its backup {} is used in its place",
                                            backup_path_of(file).string());
    return {std::move(*backup), format_diagnostic({file.string()}, problem)};
}

OpenedProfile recover_damaged_profile(const fs::path& file, const std::string& damage) {
    std::optional<Profile> backup = try_read_backup(file);
    if (!backup) throw UnrecoverableProfileError(damage);
    return {std::move(*backup),
            fmt::format("{}. It is kept, and its backup {} is used in its place", damage,
                        backup_path_of(file).string())};
}

}  // namespace

UnrecoverableProfileError::UnrecoverableProfileError(const std::string& damage)
    : InputError({damage},
                 "there is no usable backup either. Move the file away to start a new profile") {}

std::string encode_profile(Profile profile) {
    for (SavedGame& game : profile.games) {
        game.save = encode_base64(game.save);
        game.checkpoint = encode_base64(game.checkpoint);
    }
    const std::string rest = checksummed_text(Encoder::json_of(profile));
    return fmt::format("{{\n  \"format\": {},\n  \"checksum\": {},\n  {}",
                       static_cast<int>(ProfileFormat::Latest), checksum_of(rest), rest);
}

Profile decode_profile(std::string_view text, const SourceLocation& where) {
    const JsonDocument document(text, where);
    const JsonNode& root = document.root();
    const std::int64_t format = root.require("format").as_int(1, INT64_MAX);
    if (format > static_cast<int>(ProfileFormat::Latest))
        throw NewerFormatError(where, "profile", format);

    Profile profile = format == static_cast<int>(ProfileFormat::LootLeft)
                          ? parse_format_1_profile(root)
                          : parse_checksummed_profile(text, root);
    validate_counters(profile, where);
    if (format < static_cast<int>(ProfileFormat::Mergeable)) migrate_to_mergeable(profile);
    if (format < static_cast<int>(ProfileFormat::Achievements)) migrate_to_achievements(profile);
    return profile;
}

Profile read_profile(const fs::path& file) {
    return decode_profile(read_text(file), {file.string()});
}

fs::path profile_file(const fs::path& folder) {
    return folder / "profile.json";
}

fs::path fallback_profile_file(const fs::path& folder, ProfileFormat format) {
    return folder / fmt::format("profile.format-{}.json", static_cast<int>(format));
}

OpenedProfile read_profile_or_backup(const fs::path& file) {
    std::error_code error;
    if (!fs::exists(file, error) && !error) return recover_missing_profile(file);
    try {
        return {read_profile(file)};
    } catch (const NewerFormatError&) {
        throw;
    } catch (const InputError& damage) {
        return recover_damaged_profile(file, damage.what());
    }
}

void write_profile(const AtomicFileWriter& writer, Profile profile, BackupPolicy policy,
                   const ProfileCopies& copies) {
    const std::string text = encode_profile(std::move(profile));
    if (text.size() > kMaxFileBytes) {
        throw InputError({writer.file().string()},
                         "it would be larger than the limit of 64 MiB a file");
    }
    writer.replace(text, policy);
    copies.replace(writer, text);
}

OpenedProfile open_profile(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw InputError({folder.string()}, "cannot make the profile's folder: " + error.message());
    return read_profile_or_backup(profile_file(folder));
}

void change_profile(const fs::path& folder, const std::function<void(Profile&)>& change) {
    const fs::path file = profile_file(folder);
    const AtomicFileWriter writer(file);
    OpenedProfile opened = read_profile_or_backup(file);
    ProfileCopies copies(file, new_id());
    copies.merge_into(opened.profile);
    change(opened.profile);
    write_profile(writer, std::move(opened.profile), opened.backup_policy(), copies);
}

}  // namespace gg::persistence
