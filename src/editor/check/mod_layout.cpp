#include "editor/check/mod_layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/asset_files.hpp"
#include "content/asset_paths.hpp"
#include "content/level/map_properties.hpp"
#include "content/mod_manifest.hpp"
#include "core/text.hpp"
#include "platform/file_system.hpp"

namespace gg::check {
namespace fs = std::filesystem;
namespace {

// The subfolder in which an XML file belongs, identified by its root element.
struct XmlLocation {
    std::string_view start_tag;
    std::string_view subfolder;
};
constexpr std::array kXmlLocations{XmlLocation{"<content", "data"}, XmlLocation{"<text", "text"},
                                   XmlLocation{"<sprites", "sprites"},
                                   XmlLocation{"<sounds", "sounds"}, XmlLocation{"<font", "fonts"}};

void report_unread(Faults& faults, const fs::path& path, std::string_view hint) {
    faults.push_back({{path.string()}, fmt::format("the game does not read this; {}", hint)});
}

void add_misspelt_folders(Faults& faults, const fs::path& mod) {
    for (const fs::path& folder : disk().list_folders(mod)) {
        const std::string name = trim_lower(folder.filename().string());
        for (const std::string_view subfolder : kModFolders) {
            // "test" is one letter from "text", but is a likely name for a folder of scripts.
            if (name != subfolder && name != "test" && is_typo_of(name, subfolder))
                report_unread(faults, folder, fmt::format("did you mean \"{}\"?", subfolder));
        }
    }
}

void add_stray_xml(Faults& faults, const fs::path& mod) {
    std::vector<fs::path> strays = disk().list_files(mod, ".xml");
    std::erase(strays, disk().resolve(mod, kManifestFile));
    for (const fs::path& inner : disk().list_folders(disk().resolve(mod, "fonts"))) {
        for (fs::path& file : disk().list_files_recursive(inner, ".xml"))
            strays.push_back(std::move(file));
    }
    for (const fs::path& folder : disk().list_folders(mod)) {
        const std::string name = trim_lower(folder.filename().string());
        const auto is_mod_folder = [&](std::string_view subfolder) {
            return is_typo_of(name, subfolder);
        };
        if (std::any_of(kModFolders.begin(), kModFolders.end(), is_mod_folder)) continue;
        for (fs::path& file : disk().list_files(folder, ".xml")) strays.push_back(std::move(file));
    }
    for (const fs::path& file : strays) {
        const std::string text = disk().read_bytes(file, {});
        for (const auto& [start_tag, subfolder] : kXmlLocations) {
            if (text.find(start_tag) != std::string::npos)
                report_unread(faults, file, fmt::format("put it straight into {}/", subfolder));
        }
    }
}

void add_language_folders(Faults& faults, const fs::path& mod) {
    const std::vector<fs::path> loaded = text_files(disk(), mod);
    for (const fs::path& file : disk().list_files_recursive(disk().resolve(mod, "text"), ".xml")) {
        if (std::find(loaded.begin(), loaded.end(), file) != loaded.end()) continue;
        report_unread(faults, file,
                      "a folder with a two-letter name is kept for a language; put it straight "
                      "into text/");
    }
}

// An editor that hides extensions may save items.xml as items.xml.txt.
void add_misnamed_xml(Faults& faults, const fs::path& mod) {
    for (const XmlLocation& location : kXmlLocations) {
        for (const fs::path& file :
             disk().list_files_recursive(disk().resolve(mod, location.subfolder), ".txt")) {
            if (trim_lower(file.stem().extension().string()) == ".xml")
                report_unread(faults, file, "its name must end in .xml");
        }
    }
}

void add_unknown_fonts(Faults& faults, const fs::path& mod) {
    for (const fs::path& file : disk().list_files(disk().resolve(mod, "fonts"), ".xml")) {
        const std::string name = trim_lower(file.stem().string());
        if (name != "small" && name != "bold")
            report_unread(faults, file, "a font is small.xml or bold.xml");
    }
}

// The file types that the game loads from one subfolder of a mod without an XML entry.
struct MediaFolder {
    std::string_view subfolder;
    std::string_view formats;  // for the message
    std::vector<std::string_view> supported;
    std::vector<std::string_view> unsupported;
};

// A file named after a sprite or a sound is probably intended to replace it. Other files may be
// source material, and are ignored.
void add_misplaced_media(Faults& faults, const fs::path& mod, const MediaFolder& media,
                         const std::set<std::string>& ids) {
    const fs::path folder = disk().resolve(mod, media.subfolder);
    std::string xml_text;
    for (const fs::path& file : disk().list_files_recursive(folder, ".xml"))
        xml_text += trim_lower(disk().read_bytes(file, {}));

    std::set<std::string> loaded_ids;
    std::vector<fs::path> candidates;
    for (const std::string_view extension : media.supported) {
        for (const fs::path& file : disk().list_files_recursive(folder, extension))
            loaded_ids.insert(trim_lower(file.stem().string()));
    }
    for (const auto& extensions : {media.supported, media.unsupported}) {
        for (const std::string_view extension : extensions) {
            for (fs::path& file : disk().list_files_recursive(folder, extension))
                candidates.push_back(std::move(file));
            for (fs::path& file : disk().list_files(mod, extension))
                candidates.push_back(std::move(file));
        }
    }
    for (const fs::path& file : candidates) {
        const std::string id = trim_lower(file.stem().string());
        if (!ids.contains(id) || loaded_ids.contains(id) || xml_text.find(id) != std::string::npos)
            continue;
        report_unread(
            faults, file,
            fmt::format("put it straight into {}/, as {}", media.subfolder, media.formats));
    }
}

}  // namespace

Faults check_mod_layout(const fs::path& mod, const AssetIds& ids) {
    Faults faults;
    add_misspelt_folders(faults, mod);
    add_stray_xml(faults, mod);
    add_language_folders(faults, mod);
    add_misnamed_xml(faults, mod);
    add_unknown_fonts(faults, mod);
    add_misplaced_media(faults, mod,
                        {"sprites", "a PNG", {".png"}, {".jpg", ".jpeg", ".bmp", ".gif"}},
                        ids.sprites);
    add_misplaced_media(
        faults, mod, {"sounds", "WAV or Ogg Vorbis", {".wav", ".ogg"}, {".mp3", ".flac", ".opus"}},
        ids.sounds);
    if (faults.empty() && !has_mod_folder(mod) && read_manifest(disk(), mod).requirements.empty()) {
        faults.push_back({{mod.string()},
                          fmt::format("this mod changes nothing: it has none of the folders {}",
                                      fmt::join(kModFolders, ", "))});
    }
    return faults;
}

}  // namespace gg::check
