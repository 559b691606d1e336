#include "ui/hud/hud.hpp"
#include "ui/screens/menus.hpp"
#include "ui/screens/mod_row.hpp"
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

ListRow campaign_row(const MenuCampaign& campaign, const UiContext& ctx) {
    ListRow row = link_row(
        campaign.name, [campaign] { return setup_screen(campaign); }, campaign.description);
    row.has_short_value = true;
    if (const auto saved = ctx.menu_data->find_game(Mode::Campaign, campaign.id))
        row.value = format_minutes_seconds(ctx.rules().strings, saved->ticks / kTicksPerSecond);
    return row;
}

ListRow campaign_without_mod_row(const SavedGameEntry& saved, const UiContext& ctx) {
    ListRow row = link_row(saved.campaign_name, mods_screen, ctx.text("campaigns.mod_off.help"));
    row.value = ctx.text("campaigns.mod_off");
    row.has_short_value = true;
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

std::shared_ptr<Screen> campaigns_screen() {
    return page_screen([](const UiContext& ctx) {
        ListRows rows;
        for (const MenuCampaign& campaign : ctx.menu_data->campaigns)
            rows.push_back(campaign_row(campaign, ctx));
        for (const SavedGameEntry& saved : ctx.menu_data->without_mod)
            rows.push_back(campaign_without_mod_row(saved, ctx));
        Page page = file_list_page(ctx, "menu.campaigns", std::move(rows));
        page.help_lines = 3;
        return page;
    });
}

std::shared_ptr<Screen> mods_screen() {
    return page_screen([](const UiContext& ctx) {
        ListRows rows;
        for (const MenuMod& mod : ctx.menu_data->mods) rows.push_back(mod_row(mod, ctx));
        Page page = file_list_page(ctx, "menu.mods", std::move(rows));
        page.help_lines = 4;
        return page;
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
