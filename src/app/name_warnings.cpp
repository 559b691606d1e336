#include "app/name_warnings.hpp"

#include <iostream>

#include "check/mod_layout.hpp"
#include "check/string_names.hpp"
#include "mixer/catalog.hpp"
#include "view/sprites.hpp"

namespace gg::app {
namespace {

void append_faults(Faults& faults, const Faults& more) {
    faults.insert(faults.end(), more.begin(), more.end());
}

}  // namespace

check::AssetIds asset_ids(const Library& library) {
    const std::vector<std::filesystem::path> roots = asset_roots(library);
    check::AssetIds ids{.sprites = view::sprite_ids(roots)};
    const mixer::Catalog catalog = mixer::list_catalog(roots);
    for (const auto& [id, sound] : catalog.sounds) ids.sounds.insert(id);
    for (const auto& [id, music] : catalog.music) ids.music.insert(id);
    return ids;
}

Faults library_faults(const Library& library, const Rules& rules, const check::AssetIds& ids) {
    Faults faults = check::data_name_faults(library, rules, ids);
    append_faults(faults, check::text_faults(library, rules, ids.sounds));
    for (const std::filesystem::path& mod : library.mods)
        append_faults(faults, check::mod_layout_faults(mod, ids));
    sort_faults(faults, {});
    return faults;
}

NameWarnings::Found NameWarnings::report(const Library& library, const Stage& stage) {
    Found found;
    try {
        const check::AssetIds ids = asset_ids(library);
        found.all = check::level_name_faults(stage.level, stage.rules, ids);
        append_faults(found.all, library_faults(library, stage.rules, ids));
    } catch (const InputError& error) {
        if (said_.insert(error.what()).second) std::cerr << error.what() << '\n';
    }
    for (const Fault& fault : found.all) {
        const std::string line = located(fault.where, fault.problem);
        if (!said_.insert(line).second) continue;
        std::cerr << line << '\n';
        if (!found.first_new) found.first_new = fault;
    }
    return found;
}

}  // namespace gg::app
