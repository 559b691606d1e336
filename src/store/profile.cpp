#include "store/profile.hpp"

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "store/atomic_file.hpp"

namespace gg::store {
namespace fs = std::filesystem;
namespace {

using Json = nlohmann::json;

constexpr std::string_view kFileName = "profile.json";

[[noreturn]] void refuse_damaged(const Where& where, std::string_view why) {
    throw InputError(
        where, fmt::format("the profile is damaged: {}. It is left as it is; mend it, or move it "
                           "away to start afresh",
                           why));
}

Json parse(const fs::path& path) {
    const std::string text = read_text(path);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        const std::string_view before = std::string_view(text).substr(0, error.byte - 1);
        const auto line = static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1;
        refuse_damaged({path.string(), line}, "it is not JSON, or is cut short");
    } catch (const Json::exception&) {
        refuse_damaged({path.string()}, "it holds a number too large to read");
    }
}

Profile read_profile(const fs::path& path) {
    const Where where{path.string()};
    const Json json = parse(path);
    if (!json.contains("format") || !json["format"].is_number_unsigned() || json["format"] == 0) {
        refuse_damaged(where, "it has no \"format\" number");
    }
    if (json["format"].get<std::uint64_t>() > static_cast<std::uint64_t>(ProfileFormat::Latest)) {
        throw InputError(
            where, fmt::format("the profile has format {}, from a newer version of the game. It is "
                               "left as it is",
                               json["format"].dump()));
    }
    if (!json.contains("loot_left") || !json["loot_left"].is_object())
        refuse_damaged(where, "it has no \"loot_left\"");

    Profile profile;
    for (const auto& entry : json["loot_left"].items()) {
        if (!entry.value().is_number_unsigned() ||
            entry.value().get<std::uint64_t>() > kLargestCount) {
            refuse_damaged(where,
                           fmt::format("what is left of \"{}\" is not a count", entry.key()));
        }
        profile.remainders[entry.key()] = entry.value().get<std::int32_t>();
    }
    return profile;
}

}  // namespace

Profile open_profile(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw InputError({folder.string()}, "cannot make the profile's folder: " + error.message());

    const bool absent = !fs::exists(folder / kFileName, error) && !error;
    return absent ? Profile{} : read_profile(folder / kFileName);
}

void save_profile(const fs::path& folder, const Profile& profile) {
    // Another copy of the game may have saved since this one read. Loot is only ever taken, so
    // the smaller count is always the later.
    Profile merged = open_profile(folder);
    for (const auto& [save_id, count] : profile.remainders) {
        std::int32_t& kept = merged.remainders.try_emplace(save_id, count).first->second;
        kept = std::min(kept, count);
    }
    const Json json{{"format", static_cast<int>(ProfileFormat::Latest)},
                    {"loot_left", merged.remainders}};
    replace_file(folder / kFileName,
                 json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace gg::store
