#include "ui/menus.hpp"
#include "ui/page.hpp"

namespace gg::ui {
namespace {

// With nothing to list, the page says how things come to be there.
Page shelf_page(const Shown& shown, const std::string& id, Rows rows) {
    Page page{.heading = shown.text(id), .rows = std::move(rows), .width = 380};
    if (page.rows.empty()) {
        page.words = shown.text(id + ".none", {{"folder", shown.shelf->folder}});
        page.word_lines = 6;
    }
    return page;
}

Row mod_row(const ShelfFile& mod, const Shown& shown) {
    settings::Settings changed = *shown.settings;
    const bool on = std::erase(changed.mods, mod.path) > 0;
    if (!on) changed.mods.push_back(mod.path);

    Row row = button(mod.name, {ChangeSettings{changed}}, mod.path);
    row.ticked = on;
    row.value = shown.text(on ? "choice.on" : "choice.off");
    return row;
}

}  // namespace

std::shared_ptr<Screen> custom_screen() {
    return page_screen([](const Shown& shown) {
        Row levels = link(shown.text("menu.levels"), levels_screen);
        levels.icon = "gate_small";
        levels.value = std::to_string(shown.shelf->levels.size());
        Row mods = link(shown.text("menu.mods"), mods_screen);
        mods.icon = "gem";
        mods.value =
            shown.text("mods.count", {{"on", std::to_string(shown.settings->mods.size())},
                                      {"count", std::to_string(shown.shelf->mods.size())}});
        return Page{.heading = shown.text("menu.custom"),
                    .words = shown.text("custom.words", {{"folder", shown.shelf->folder}}),
                    .word_lines = 6,
                    .rows = {levels, mods},
                    .width = 320};
    });
}

std::shared_ptr<Screen> levels_screen() {
    return page_screen([](const Shown& shown) {
        Rows rows = continue_rows(Mode::Level, shown);
        for (const ShelfFile& level : shown.shelf->levels) {
            rows.push_back(link(
                level.name, [&level] { return setup_screen(Mode::Level, level); }, level.path));
            rows.back().value = level.note;
        }
        return shelf_page(shown, "menu.levels", std::move(rows));
    });
}

std::shared_ptr<Screen> mods_screen() {
    return page_screen([](const Shown& shown) {
        Rows rows;
        for (const ShelfFile& mod : shown.shelf->mods) rows.push_back(mod_row(mod, shown));
        return shelf_page(shown, "menu.mods", std::move(rows));
    });
}

std::shared_ptr<Screen> replays_screen() {
    return page_screen([](const Shown& shown) {
        Rows rows;
        for (const ShelfFile& replay : shown.shelf->replays) {
            rows.push_back(button(replay.name, {OpenFile{replay.path}}, replay.path));
            rows.back().value = replay.note;
        }
        return shelf_page(shown, "menu.replays", std::move(rows));
    });
}

}  // namespace gg::ui
