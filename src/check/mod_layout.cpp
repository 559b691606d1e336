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

}  // namespace

Faults mod_layout_faults(const fs::path& mod) {
    Faults faults;
    add_misspelt_folders(faults, mod);
    add_stray_xml(faults, mod);
    add_misnamed_xml(faults, mod);
    if (faults.empty() && !has_mod_part(mod)) {
        faults.push_back({{mod.string()},
                          fmt::format("this mod changes nothing: it has none of the folders {}",
                                      fmt::join(kModParts, ", "))});
    }
    return faults;
}

}  // namespace gg::check
