#include "ui/menus.hpp"
#include "ui/page.hpp"

namespace gg::ui {
namespace {

// Makes a page that lists files. If there are none, it explains how to add some.
Page file_list_page(const Shown& ctx, const std::string& id, Rows rows) {
    Page page{.heading = ctx.text(id), .rows = std::move(rows), .width = 380};
    if (page.rows.empty()) {
        page.body = ctx.text(id + ".none", {{"folder", ctx.shelf->folder}});
        page.word_lines = 6;
    }
    return page;
}

Row mod_row(const ShelfFile& mod, const Shown& ctx) {
    settings::Settings changed = *ctx.settings;
    const bool enabled = std::erase(changed.mods, mod.path) > 0;
    if (!enabled) changed.mods.push_back(mod.path);

    Row row = button(mod.name, {ChangeSettings{changed}}, mod.path);
    row.ticked = enabled;
    row.value = ctx.text(enabled ? "choice.on" : "choice.off");
    return row;
}

}  // namespace

std::shared_ptr<Screen> custom_screen() {
    return page_screen([](const Shown& ctx) {
        Row levels = link(ctx.text("menu.levels"), levels_screen);
        levels.icon = "gate_small";
        levels.value = std::to_string(ctx.shelf->levels.size());
        Row mods = link(ctx.text("menu.mods"), mods_screen);
        mods.icon = "gem";
        mods.value = ctx.text("mods.count", {{"on", std::to_string(ctx.settings->mods.size())},
                                             {"count", std::to_string(ctx.shelf->mods.size())}});
        return Page{.heading = ctx.text("menu.custom"),
                    .body = ctx.text("custom.words", {{"folder", ctx.shelf->folder}}),
                    .word_lines = 6,
                    .rows = {levels, mods},
                    .width = 320};
    });
}

std::shared_ptr<Screen> levels_screen() {
    return page_screen([](const Shown& ctx) {
        Rows rows = continue_rows(Mode::Level, ctx);
        for (const ShelfFile& level : ctx.shelf->levels) {
            rows.push_back(link(
                level.name, [&level] { return setup_screen(Mode::Level, level); }, level.path));
            rows.back().value = level.note;
        }
        return file_list_page(ctx, "menu.levels", std::move(rows));
    });
}

std::shared_ptr<Screen> mods_screen() {
    return page_screen([](const Shown& ctx) {
        Rows rows;
        for (const ShelfFile& mod : ctx.shelf->mods) rows.push_back(mod_row(mod, ctx));
        return file_list_page(ctx, "menu.mods", std::move(rows));
    });
}

std::shared_ptr<Screen> replays_screen() {
    return page_screen([](const Shown& ctx) {
        Rows rows;
        for (const ShelfFile& replay : ctx.shelf->replays) {
            rows.push_back(button(replay.name, {OpenFile{replay.path}}, replay.path));
            rows.back().value = replay.note;
        }
        return file_list_page(ctx, "menu.replays", std::move(rows));
    });
}

}  // namespace gg::ui
