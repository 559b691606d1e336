#include "editor/kit/new_mod.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/text.hpp"
#include "editor/kit/kit.hpp"
#include "editor/kit/kit_folder.hpp"
#include "editor/kit/project_file.hpp"
#include "editor/kit/xml_files.hpp"
#include "platform/files.hpp"
#include "sim/load_rules.hpp"

namespace gg::kit {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kNewManifest = R"(<mod id="{id}" name="{name}" version="1.0"/>
)";

constexpr std::string_view kNewCampaign = R"(<content>
  <campaign id="{id}" name="{name}" start="levels/yard.tmx"
            description="Rob the yard, and leave by the gate."/>
</content>
)";

constexpr std::string_view kNewTestFile = "tests/campaign.play";
constexpr std::string_view kNewTest =
    R"(# The bot can finish the campaign within three minutes. `gravegoods test` runs this file.
mod ..
campaign {id}
bot on
step until outcome != playing within 10800
expect outcome == won
)";

// Hidden files, such as .git, may be there, since the mod has none that could replace them.
void require_unused_folder(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(fs::symlink_status(folder, error))) return;
    const fs::directory_iterator entries(folder, error);
    const auto is_visible = [](const fs::directory_entry& entry) {
        return !entry.path().filename().string().starts_with('.');
    };
    if (error || std::any_of(begin(entries), end(entries), is_visible)) {
        throw InputError({folder.string()},
                         "this exists and is not an empty folder, so nothing was written; choose "
                         "another name");
    }
}

std::string own_name_of(const fs::path& folder) {
    const fs::path full = disk().canonical(folder);
    std::string name = (full.has_filename() ? full : full.parent_path()).filename().string();
    require_utf8(name, {folder.string()});
    if (has_zip_extension(name)) {
        throw InputError({folder.string()},
                         "a new mod is a folder; leave out \".zip\", and zip it when it is done");
    }
    return name;
}

// Replaces each run of bytes that `is_gap` picks with one `separator`, and drops those at the ends.
std::string with_gaps_as(std::string_view text, char separator, bool (*is_gap)(unsigned char)) {
    std::string result;
    for (const char letter : text) {
        if (!is_gap(static_cast<unsigned char>(letter))) {
            result += letter;
        } else if (!result.empty() && result.back() != separator) {
            result += separator;
        }
    }
    if (result.ends_with(separator)) result.pop_back();
    return result;
}

// An id is one word in a script and in a shell. Letters outside ASCII stay, so that mods with names
// in other alphabets have ids of their own.
std::string mod_id_from(std::string_view folder_name, const Rules& rules) {
    constexpr unsigned char kFirstNonAscii = 0x80;
    std::string id = with_gaps_as(trim_lower(folder_name), '_', [](unsigned char letter) {
        return letter < kFirstNonAscii && std::isalnum(letter) == 0;
    });
    if (id.empty()) id = "adventure";
    // With the id of an existing campaign, the new one would replace it.
    while (rules.campaigns.find(id)) id += "_mod";
    return id;
}

std::string mod_name_from(std::string_view folder_name) {
    std::string name = with_gaps_as(
        folder_name, ' ', [](unsigned char letter) { return letter <= ' ' || letter == '_'; });
    if (name.empty()) return "Adventure";
    if (name.front() >= 'a' && name.front() <= 'z') name.front() += 'A' - 'a';
    return name;
}

void copy_starter_levels(const fs::path& levels, KitFolder& mod) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(levels / "tilesets")) {
        if (entry.is_regular_file())
            mod.write("levels" / entry.path().lexically_relative(levels), read_bytes(entry.path()));
    }
    mod.write("levels/yard.tmx", read_bytes(levels / "starter.tmx"));

    // In the mod, this map is one folder nearer to its tilesets and templates.
    constexpr std::string_view kParentPath = "=\"../";
    std::string crypt = read_bytes(levels / "catacombs" / "starter.tmx");
    for (std::size_t at = 0; (at = crypt.find(kParentPath, at)) != std::string::npos;)
        crypt.replace(at, kParentPath.size(), "=\"");
    mod.write("levels/crypt.tmx", crypt);
}

}  // namespace

NewMod write_new_mod(AssetPaths assets, const fs::path& folder) {
    require_unused_folder(folder);
    const std::string folder_name = own_name_of(folder);
    NewMod mod{.id = mod_id_from(folder_name, load_rules(asset_roots(assets))),
               .name = mod_name_from(folder_name),
               .project_file = folder / "levels" / kProjectFileName,
               .test_file = folder / kNewTestFile};

    KitFolder files(folder);
    const auto write_text = [&](const fs::path& name, std::string_view text) {
        files.write(name, fmt::format(fmt::runtime(text), fmt::arg("id", mod.id),
                                      fmt::arg("name", escape_attribute(mod.name))));
    };
    write_text(kManifestFile, kNewManifest);
    write_text("data/campaign.xml", kNewCampaign);
    write_text(kNewTestFile, kNewTest);
    copy_starter_levels(assets.home / "levels", files);

    add_mod(assets, folder);
    write_kit(load_kit_inputs(assets), folder / "levels");
    return mod;
}

}  // namespace gg::kit
