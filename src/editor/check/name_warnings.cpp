#include "editor/check/name_warnings.hpp"

#include <ostream>

#include "audio/engine/sound_catalog.hpp"
#include "content/mod_conflicts.hpp"
#include "editor/check/mod_layout.hpp"
#include "editor/check/string_ids.hpp"
#include "render/sprites.hpp"

namespace gg::check {
namespace {

void append_faults(Faults& faults, const Faults& more) {
    faults.insert(faults.end(), more.begin(), more.end());
}

}  // namespace

AssetIds asset_ids(const AssetPaths& assets) {
    const AssetRoots roots = asset_roots(assets);
    AssetIds ids{.sprites = render::sprite_ids(roots)};
    const audio::SoundCatalog catalog = audio::list_catalog(roots);
    for (const auto& [id, sound] : catalog.sounds) ids.sounds.insert(id);
    for (const auto& [id, music] : catalog.music) ids.music.insert(id);
    return ids;
}

Faults check_asset_names(const AssetPaths& assets, const Rules& rules, const AssetIds& ids) {
    Faults faults = check_data_names(assets, rules, ids);
    append_faults(faults, check_mod_text(assets, rules, ids.sounds));
    for (const std::filesystem::path& mod : assets.mods)
        append_faults(faults, check_mod_layout(mod, ids));
    append_faults(faults, find_mod_conflicts(assets));
    sort_faults(faults, {});
    return faults;
}

NameWarnings::Found NameWarnings::report(const AssetPaths& assets, const LevelContext& context) {
    Found found;
    try {
        const AssetIds ids = asset_ids(assets);
        found.all = check_level_names(context.level, context.rules, ids);
        append_faults(found.all, check_asset_names(assets, context.rules, ids));
    } catch (const InputError& error) {
        if (reported_.insert(error.what()).second) *messages_ << error.what() << '\n';
    }
    for (const Fault& fault : found.all) {
        const std::string line = format_diagnostic(fault.where, fault.problem);
        if (!reported_.insert(line).second) continue;
        *messages_ << line << '\n';
        if (!found.first_new) found.first_new = fault;
    }
    return found;
}

}  // namespace gg::check
