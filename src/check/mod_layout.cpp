#include "check/mod_layout.hpp"

#include <fmt/format.h>

#include "content/library.hpp"
#include "content/map_properties.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace gg::check {
namespace fs = std::filesystem;
namespace {

// The folder for each of our XML files, by its root element.
struct XmlHome {
    std::string_view start_tag;
    std::string_view part;
};
constexpr std::array kXmlHomes{XmlHome{"<content", "data"}, XmlHome{"<text", "text"},
                               XmlHome{"<sprites", "sprites"}, XmlHome{"<sounds", "sounds"},
                               XmlHome{"<font", "fonts"}};

void report_unread(Faults& faults, const fs::path& path, std::string_view advice) {
    faults.push_back({{path.string()}, fmt::format("the game does not read this; {}", advice)});
}

void add_misspelt_folders(Faults& faults, const fs::path& mod) {
    for (const fs::path& folder : folders_in(mod)) {
        const std::string name = folded(folder.filename().string());
        for (const std::string_view part : kModParts) {
            // "test" is a slip away from "text", and a likely name for a folder of scripts.
            if (name != part && name != "test" && is_slip_for(name, part))
                report_unread(faults, folder, fmt::format("did you mean \"{}\"?", part));
        }
    }
}

void add_stray_xml(Faults& faults, const fs::path& mod) {
    std::vector<fs::path> strays = files_in(mod, ".xml");
    for (const char* const part : {"text", "sprites", "sounds", "fonts"}) {
        for (const fs::path& inner : folders_in(resolve_path(mod, part))) {
            for (fs::path& file : files_under(inner, ".xml")) strays.push_back(std::move(file));
        }
    }
    for (const fs::path& folder : folders_in(mod)) {
        const std::string name = folded(folder.filename().string());
        const auto is_part = [&](std::string_view part) { return is_slip_for(name, part); };
        if (std::any_of(kModParts.begin(), kModParts.end(), is_part)) continue;
        for (fs::path& file : files_in(folder, ".xml")) strays.push_back(std::move(file));
    }
    for (const fs::path& file : strays) {
        const std::string text = read_bytes(file);
        for (const auto& [start_tag, part] : kXmlHomes) {
            if (text.find(start_tag) != std::string::npos)
                report_unread(faults, file, fmt::format("put it straight into {}/", part));
        }
    }
}

// An editor that hides extensions may save items.xml as items.xml.txt.
void add_misnamed_xml(Faults& faults, const fs::path& mod) {
    for (const XmlHome& home : kXmlHomes) {
        for (const fs::path& file : files_under(resolve_path(mod, home.part), ".txt")) {
            if (folded(file.stem().extension().string()) == ".xml")
                report_unread(faults, file, "its name must end in .xml");
        }
    }
}

void add_unknown_fonts(Faults& faults, const fs::path& mod) {
    for (const fs::path& file : files_in(resolve_path(mod, "fonts"), ".xml")) {
        const std::string name = folded(file.stem().string());
        if (name != "small" && name != "bold")
            report_unread(faults, file, "a font is small.xml or bold.xml");
    }
}

// What the game takes from one folder of a mod without any XML.
struct MediaFolder {
    std::string_view part;
    std::string_view formats;  // for the message
    std::vector<std::string_view> read;
    std::vector<std::string_view> unread;
};

// A file with the name of a sprite or a sound is meant to replace it. Other files may be sources.
void add_misplaced_media(Faults& faults, const fs::path& mod, const MediaFolder& media,
                         const std::set<std::string>& ids) {
    const fs::path folder = resolve_path(mod, media.part);
    std::string described;
    for (const fs::path& file : files_in(folder, ".xml")) described += folded(read_bytes(file));

    std::set<std::string> in_place;
    std::vector<fs::path> others;
    for (const std::string_view extension : media.read) {
        for (const fs::path& file : files_in(folder, extension))
            in_place.insert(folded(file.stem().string()));
    }
    for (const auto& extensions : {media.read, media.unread}) {
        for (const std::string_view extension : extensions) {
            for (fs::path& file : files_under(folder, extension)) others.push_back(std::move(file));
            for (fs::path& file : files_in(mod, extension)) others.push_back(std::move(file));
        }
    }
    for (const fs::path& file : others) {
        const std::string id = folded(file.stem().string());
        if (!ids.contains(id) || in_place.contains(id) || described.find(id) != std::string::npos)
            continue;
        report_unread(faults, file,
                      fmt::format("put it straight into {}/, as {}", media.part, media.formats));
    }
}

}  // namespace

Faults mod_layout_faults(const fs::path& mod, const AssetIds& ids) {
    Faults faults;
    add_misspelt_folders(faults, mod);
    add_stray_xml(faults, mod);
    add_misnamed_xml(faults, mod);
    add_unknown_fonts(faults, mod);
    add_misplaced_media(faults, mod,
                        {"sprites", "a PNG", {".png"}, {".jpg", ".jpeg", ".bmp", ".gif"}},
                        ids.sprites);
    add_misplaced_media(
        faults, mod, {"sounds", "WAV or Ogg Vorbis", {".wav", ".ogg"}, {".mp3", ".flac", ".opus"}},
        ids.sounds);
    if (faults.empty() && !has_mod_part(mod)) {
        faults.push_back({{mod.string()},
                          fmt::format("this mod changes nothing: it has none of the folders {}",
                                      fmt::join(kModParts, ", "))});
    }
    return faults;
}

}  // namespace gg::check
