#include "ui/screens/menus.hpp"
#include "ui/widgets/page.hpp"

namespace gg::ui {
namespace {

// Makes a page that lists files. If there are none, it explains how to add some.
Page file_list_page(const UiContext& ctx, const std::string& id, ListRows rows) {
    Page page{.heading = ctx.text(id), .rows = std::move(rows), .width = 380};
    if (page.rows.empty()) {
        page.body = ctx.text(id + ".none", {{"folder", ctx.menu_data->folder}});
        page.body_lines = 6;
    }
    return page;
}

ListRow mod_row(const MenuFile& mod, const UiContext& ctx) {
    settings::Settings changed = *ctx.settings;
    const bool enabled = std::erase(changed.mods, mod.path) > 0;
    if (!enabled) changed.mods.push_back(mod.path);

    ListRow row = button_row(mod.name, {ChangeSettings{changed}}, mod.path);
    row.checked = enabled;
    row.value = ctx.text(enabled ? "choice.on" : "choice.off");
    return row;
}

}  // namespace

std::shared_ptr<Screen> custom_content_screen() {
    return page_screen([](const UiContext& ctx) {
        ListRow levels = link_row(ctx.text("menu.levels"), levels_screen);
        levels.icon = "gate_small";
        levels.value = std::to_string(ctx.menu_data->levels.size());
        ListRow mods = link_row(ctx.text("menu.mods"), mods_screen);
        mods.icon = "gem";
        mods.value =
            ctx.text("mods.count", {{"on", std::to_string(ctx.settings->mods.size())},
                                    {"count", std::to_string(ctx.menu_data->mods.size())}});
        return Page{.heading = ctx.text("menu.custom"),
                    .body = ctx.text("custom.words", {{"folder", ctx.menu_data->folder}}),
                    .body_lines = 6,
                    .rows = {levels, mods},
                    .width = 320};
    });
}

std::shared_ptr<Screen> levels_screen() {
    return page_screen([](const UiContext& ctx) {
        ListRows rows = continue_rows(Mode::Level, ctx);
        for (const MenuFile& level : ctx.menu_data->levels) {
            rows.push_back(link_row(
                level.name, [&level] { return setup_screen(Mode::Level, level); }, level.path));
            rows.back().value = level.note;
        }
        return file_list_page(ctx, "menu.levels", std::move(rows));
    });
}

std::shared_ptr<Screen> mods_screen() {
    return page_screen([](const UiContext& ctx) {
        ListRows rows;
        for (const MenuFile& mod : ctx.menu_data->mods) rows.push_back(mod_row(mod, ctx));
        return file_list_page(ctx, "menu.mods", std::move(rows));
    });
}

std::shared_ptr<Screen> replays_screen() {
    return page_screen([](const UiContext& ctx) {
        ListRows rows;
        for (const MenuFile& replay : ctx.menu_data->replays) {
            rows.push_back(button_row(replay.name, {OpenUserFile{replay.path}}, replay.path));
            rows.back().value = replay.note;
        }
        return file_list_page(ctx, "menu.replays", std::move(rows));
    });
}

}  // namespace gg::ui
