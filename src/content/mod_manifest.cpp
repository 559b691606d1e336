#include "content/mod_manifest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.hpp"
#include "xml/document.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

Value read_mod_id(const xml::Element& element, std::string_view attribute) {
    Value id = element.require(attribute);
    if (trimmed(id.text).empty()) id.throw_expected("the id of a mod");
    id.text = trim_lower(id.text);
    return id;
}

// A depth-first topological sort. `chain` holds the ids of the mods that are waiting for this one.
void place_after_requirements(const ModManifest& mod, const std::vector<ModManifest>& mods,
                              std::vector<std::string>& chain, std::vector<fs::path>& order) {
    if (std::find(order.begin(), order.end(), mod.path) != order.end()) return;
    chain.push_back(mod.id);
    for (const Value& required : mod.requirements) {
        const auto loop = std::find(chain.begin(), chain.end(), required.text);
        if (loop != chain.end()) {
            throw InputError(required.where,
                             fmt::format("the mods' requirements form a cycle: {} > {}",
                                         fmt::join(loop, chain.end(), " > "), required.text));
        }
        for (const ModManifest& other : mods) {
            if (other.id == required.text) place_after_requirements(other, mods, chain, order);
        }
    }
    chain.pop_back();
    order.push_back(mod.path);
}

}  // namespace

ModManifest read_manifest(const FileSystem& files, const fs::path& mod) {
    // Listing a zip throws if it is refused, where looking for one file would only find nothing.
    if (has_zip_extension(mod)) files.list_files(mod, ".xml");

    const fs::path file = files.resolve(mod, kManifestFile);
    if (!files.exists(file)) {
        const fs::path full = files.canonical(mod);
        const std::string name = (has_zip_extension(full) ? full.stem() : full.filename()).string();
        return {.path = mod, .id = trim_lower(name), .name = name};
    }

    const xml::Document document(files, file, "mod", xml::Format::Native);
    const xml::Element root = document.root();
    ModManifest manifest{.path = mod,
                         .id = read_mod_id(root, "id").text,
                         .name = std::string(trimmed(root.text("name"))),
                         .version = std::string(trimmed(root.text("version"))),
                         .where = root.where()};
    if (manifest.name.empty()) manifest.name = manifest.id;
    for (const xml::Element& required : root.children("requires"))
        manifest.requirements.push_back(read_mod_id(required, "mod"));
    document.reject_unknown_names();
    return manifest;
}

std::vector<ModManifest> read_manifests(const FileSystem& files,
                                        const std::vector<fs::path>& mods) {
    std::vector<ModManifest> manifests;
    manifests.reserve(mods.size());
    for (const fs::path& mod : mods) manifests.push_back(read_manifest(files, mod));
    return manifests;
}

std::vector<fs::path> list_mods_in(const FileSystem& files, const fs::path& folder) {
    std::vector<fs::path> mods = files.list_folders(folder);
    std::erase_if(mods, [](const fs::path& mod) {
        return mod.filename() == "__MACOSX" || has_zip_extension(mod);
    });
    for (fs::path& zip : files.list_files(folder, ".zip")) mods.push_back(std::move(zip));
    std::sort(mods.begin(), mods.end());
    return mods;
}

std::vector<fs::path> sort_by_requirements(const std::vector<ModManifest>& mods) {
    std::vector<fs::path> order;
    std::vector<std::string> chain;
    for (const ModManifest& mod : mods) place_after_requirements(mod, mods, chain, order);
    return order;
}

void validate_requirements(const std::vector<ModManifest>& mods) {
    std::vector<std::string> ids;
    ids.reserve(mods.size());
    for (const ModManifest& mod : mods) ids.push_back(mod.id);
    for (const ModManifest& mod : mods) {
        for (const Value& required : mod.requirements) {
            if (std::find(ids.begin(), ids.end(), required.text) != ids.end()) continue;
            const std::optional<std::size_t> close = find_closest_name(required.text, ids);
            throw InputError(
                required.where,
                fmt::format(R"(the mod "{}" requires the mod "{}", which is not loaded; {})",
                            mod.id, required.text,
                            close && ids[*close] != mod.id
                                ? fmt::format("did you mean \"{}\"?", ids[*close])
                                : "add it with --mod, or switch it on in the menu"));
        }
    }
}

}  // namespace gg
