#include "store/profile_file.hpp"

#include "content/limits.hpp"
#include "core/base64.hpp"
#include "core/files.hpp"
#include "store/atomic_file.hpp"
#include "store/decoder.hpp"
#include "store/encoder.hpp"
#include "store/formats.hpp"
#include "store/records.hpp"

namespace gg::store {
namespace fs = std::filesystem;
namespace {

// The checksum covers the text from this on.
constexpr std::string_view kProfileKey = R"("profile": )";

Profile first_format_profile(const JsonNode& root) {
    return {.progress = {.loot_left = decoded<Remainders>(root.require("loot_left"))}};
}

Profile checksummed_profile(std::string_view text, const JsonNode& root) {
    const std::size_t start = std::min(text.find(kProfileKey), text.size());
    if (root.require("checksum").bits() != checksum_of(text.substr(start)))
        refuse_damaged(root.where(), "its checksum is wrong");

    auto profile = decoded<Profile>(root.require("profile"));
    for (KeptGame& game : profile.games) game.save = decode_base64(game.save, root.where());
    return profile;
}

void require_counts(const Progress& progress, const Where& where) {
    constexpr std::int64_t kLargestKept = std::int64_t{1} << 60;
    const auto require = [&](std::string_view what, std::int64_t count, std::int64_t most) {
        if (count < 0 || count > most)
            refuse_damaged(where, fmt::format("{} is not a count", what));
    };
    for (const auto& [save_id, count] : progress.loot_left)
        require(fmt::format("what is left of \"{}\"", save_id), count, kLargestTotal);
    require("the bank", progress.savings.bank, kLargestKept);
    require("the number of runs", progress.runs, kLargestKept);
    require("the number of wins", progress.wins, kLargestKept);
}

Profile read_profile(const fs::path& file) {
    return decode_profile(read_text(file), {file.string()});
}

std::optional<Profile> whole_backup_of(const fs::path& file) {
    try {
        return read_profile(backup_of(file));
    } catch (const NewerFormat&) {
        throw;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

// With no whole backup either, it is a new profile.
OpenedProfile backup_of_missing(const fs::path& file) {
    std::optional<Profile> backup = whole_backup_of(file);
    if (!backup) return {};
    const std::string problem = fmt::format("it is missing, so its backup {} is used in its place",
                                            backup_of(file).string());
    return {std::move(*backup), located({file.string()}, problem)};
}

OpenedProfile backup_of_damaged(const fs::path& file, const std::string& damage) {
    std::optional<Profile> backup = whole_backup_of(file);
    if (!backup) throw HopelessProfile(damage);
    return {std::move(*backup),
            fmt::format("{}. It is kept, and its backup {} is used in its place", damage,
                        backup_of(file).string())};
}

OpenedProfile profile_or_backup(const fs::path& file) {
    std::error_code error;
    if (!fs::exists(file, error) && !error) return backup_of_missing(file);
    try {
        return {read_profile(file)};
    } catch (const NewerFormat&) {
        throw;
    } catch (const InputError& damage) {
        return backup_of_damaged(file, damage.what());
    }
}

}  // namespace

HopelessProfile::HopelessProfile(const std::string& damage)
    : InputError({damage}, "no backup is whole either. Move the file away to start afresh") {}

std::string encode_profile(Profile profile) {
    for (KeptGame& game : profile.games) game.save = encode_base64(game.save);
    const std::string rest = fmt::format("{}{}\n}}\n", kProfileKey, Encoder::json_of(profile));
    return fmt::format("{{\n  \"format\": {},\n  \"checksum\": {},\n  {}",
                       static_cast<int>(ProfileFormat::Latest), checksum_of(rest), rest);
}

Profile decode_profile(std::string_view text, const Where& where) {
    const JsonDocument document(text, where);
    const JsonNode& root = document.root();
    const std::int64_t format = root.require("format").whole(1, INT64_MAX);
    if (format > static_cast<int>(ProfileFormat::Latest))
        throw NewerFormat(where, "profile", format);

    Profile profile = format == static_cast<int>(ProfileFormat::LootLeft)
                          ? first_format_profile(root)
                          : checksummed_profile(text, root);
    require_counts(profile.progress, where);
    return profile;
}

fs::path profile_file(const fs::path& folder) {
    return folder / "profile.json";
}

OpenedProfile open_profile(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw InputError({folder.string()}, "cannot make the profile's folder: " + error.message());
    return profile_or_backup(profile_file(folder));
}

void change_profile(const fs::path& folder, const std::function<void(Profile&)>& change) {
    const fs::path file = profile_file(folder);
    const WritingTurn turn(file);
    OpenedProfile opened = profile_or_backup(file);
    change(opened.profile);

    const std::string text = encode_profile(std::move(opened.profile));
    if (text.size() > kLargestFileBytes)
        throw InputError({file.string()}, "it would be larger than the limit of 64 MiB a file");
    turn.replace(text, opened.warning.empty() ? OldBytes::BackedUp : OldBytes::KeptAsDamaged);
}

}  // namespace gg::store
