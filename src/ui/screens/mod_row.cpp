#include "ui/screens/mod_row.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace gg::ui {
namespace {

using ModPaths = std::vector<std::string>;

bool is_mod_on(const ModPaths& enabled, const MenuMod& mod) {
    return std::find(enabled.begin(), enabled.end(), mod.path) != enabled.end();
}

// Of several copies of a mod, this prefers one that is on.
const MenuMod* find_mod(const MenuData& data, const ModPaths& enabled, std::string_view id) {
    const MenuMod* found = nullptr;
    for (const MenuMod& mod : data.mods) {
        if (mod.id == id && (!found || is_mod_on(enabled, mod))) found = &mod;
    }
    return found;
}

void switch_mod_on(const MenuData& data, ModPaths& enabled, const MenuMod& mod) {
    if (is_mod_on(enabled, mod)) return;
    enabled.push_back(mod.path);
    for (const std::string& id : mod.requirements) {
        if (const MenuMod* const required = find_mod(data, enabled, id))
            switch_mod_on(data, enabled, *required);
    }
}

void switch_mod_off(const MenuData& data, ModPaths& enabled, const MenuMod& mod) {
    if (std::erase(enabled, mod.path) == 0) return;
    if (const MenuMod* const copy = find_mod(data, enabled, mod.id);
        copy && is_mod_on(enabled, *copy))
        return;
    for (const MenuMod& other : data.mods) {
        const std::vector<std::string>& ids = other.requirements;
        if (std::find(ids.begin(), ids.end(), mod.id) != ids.end())
            switch_mod_off(data, enabled, other);
    }
}

struct ModStatus {
    std::string_view text_id;
    std::string help;
};

ModStatus mod_status(const MenuMod& mod, const UiContext& ctx) {
    if (!mod.error.empty()) return {"mods.broken", mod.error};
    std::vector<std::string> required;
    for (const std::string& id : mod.requirements) {
        const MenuMod* const found = find_mod(*ctx.menu_data, ctx.settings->mods, id);
        if (!found) return {"mods.lacking", ctx.text("mods.lacking.help", {{"name", id}})};
        required.push_back(found->name);
    }
    if (mod.conflicts.size() == 1) return {"mods.conflict", mod.conflicts.front()};
    if (!mod.conflicts.empty()) {
        return {"mods.conflict",
                ctx.text("mods.conflict.help", {{"count", std::to_string(mod.conflicts.size())},
                                                {"first", mod.conflicts.front()}})};
    }
    const std::string_view text_id =
        is_mod_on(ctx.settings->mods, mod) ? "choice.on" : "choice.off";
    if (required.empty()) return {text_id, mod.path};
    return {text_id,
            ctx.text("mods.requires", {{"names", fmt::format("{}", fmt::join(required, ", "))},
                                       {"path", mod.path}})};
}

}  // namespace

ListRow mod_row(const MenuMod& mod, const UiContext& ctx) {
    ModStatus status = mod_status(mod, ctx);
    const auto toggle = [&mod, data = ctx.menu_data, current = ctx.settings](std::size_t /*cell*/) {
        settings::Settings changed = *current;
        if (is_mod_on(changed.mods, mod)) {
            switch_mod_off(*data, changed.mods, mod);
        } else {
            switch_mod_on(*data, changed.mods, mod);
        }
        return Requests{ChangeSettings{changed}};
    };
    return {.label = mod.version.empty() ? mod.name
                                         : ctx.text("mods.versioned",
                                                    {{"name", mod.name}, {"version", mod.version}}),
            .help = std::move(status.help),
            .value = ctx.text(status.text_id),
            .checked = is_mod_on(ctx.settings->mods, mod),
            .has_short_value = true,
            .on_press = toggle};
}

}  // namespace gg::ui
