#include <gmock/gmock.h>

#include "content/level/level_classes.hpp"
#include "core/text.hpp"
#include "gfx/images.hpp"
#include "platform/files.hpp"
#include "support/rendered_playtest.hpp"
#include "ui/characters/character_screen.hpp"
#include "ui/hud/captions.hpp"
#include "ui/hud/notice.hpp"
#include "ui/run/announcements.hpp"
#include "ui/run/offer_cards.hpp"
#include "ui/screens/drop_in_menu.hpp"
#include "ui/screens/menus.hpp"
#include "ui/shift/shift_screens.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "unit/ui/layout_checks.hpp"
#include "xml/document.hpp"

namespace gg::testing {
namespace {

class Layout : public ::testing::Test {
protected:
    using Screens = std::map<std::string, std::shared_ptr<ui::Screen>>;

    void use_pseudo_language() {
        language.write("text/pseudo.xml", pseudo_string_table());
        game.session.assets().mods = {language.folder()};
        enter(game.scratch.folder() / "room.tmx");
    }
    void enter(const std::filesystem::path& level) {
        game.session.start_level(level);
        game.vfx = render::make_vfx_state(game.scene(), game.context());
    }

    ui::UiContext ui_context() {
        ui::UiContext ctx{
            .render_state = game.render_state(), .game = game.session.game(), .settings = &chosen};
        ctx.devices.fill(device);
        ctx.menu_device = device;
        ctx.menu_data = &menu_data;
        ctx.playback = {.tick = 70'000,
                        .last_tick = 72'000,
                        .speed = 0.25f,
                        .paused = true,
                        .approximate = true};
        return ctx;
    }

    template <class Draw>
    DrawRecords traced(const Draw& draw) {
        DrawRecords records;
        canvas.set_draw_log(&records);
        draw();
        canvas.set_draw_log(nullptr);
        return records;
    }
    DrawRecords records_of(const ui::Screen& screen) {
        return traced([&] { screen.draw(canvas, ui_context()); });
    }

    static Screens every_menu() {
        Screens screens{
            {"title", ui::title_screen()},
            {"pause", ui::pause_screen()},
            {"bag", ui::bag_screen(0)},
            {"join", ui::join_screen(std::nullopt, {})},
            {"seed", ui::seed_screen(1, [](std::uint64_t) {})},
            {"options", ui::options_screen()},
            {"bindings", ui::bindings_screen()},
            {"rebind", ui::rebind_screen(settings::InputAction::ChoosePowerup, settings::FirstKey)},
            {"custom", ui::custom_content_screen()},
            {"campaigns", ui::campaigns_screen()},
            {"levels", ui::levels_screen()},
            {"mods", ui::mods_screen()},
            {"replays", ui::replays_screen()},
            {"credits", ui::credits_screen()}};
        for (std::size_t mode = 0; mode < kModeNames.size(); ++mode)
            screens[std::string(kModeNames[mode])] = ui::setup_screen(static_cast<Mode>(mode));
        for (const std::int32_t players : {1, 2, 4})
            screens[fmt::format("characters{}", players)] = ui::character_screen(players, {});
        for (std::size_t topic = 0; topic < settings::kTopicNames.size(); ++topic)
            screens[std::string(settings::kTopicNames[topic])] =
                ui::option_topic_screen(static_cast<settings::Topic>(topic));
        for (const std::string id :
             {"ask.replace", "ask.restart", "ask.restart_campaign", "ask.reset", "ask.rebind"})
            screens[id] = ui::confirm_screen(id, {}, "Night shift, night 3, 12:40");
        for (const std::string id :
             {"used_backup", "started_afresh", "newer_profile", "second_copy", "no_profile",
              "last_not_saved", "cannot_open", "cannot_go_on", "mod_off"})
            screens[id] = ui::message_screen("notice." + id,
                                             "/home/someone/file.xml:12: what is wrong with it");
        return screens;
    }

    // With each row selected in turn, and each choice that a screen holds itself.
    void expect_text_fits(const Screens& screens, std::size_t rounds) {
        for (const auto& [name, screen] : screens) {
            std::set<std::string> faults;
            for (std::size_t round = 0; round < rounds; ++round) {
                faults.merge(faults_in(records_of(*screen)));
                if (screen->captures_raw_input()) break;
                screen->handle({ui::UiEvent::Right}, ui_context());
                faults.merge(faults_in(records_of(*screen)));
                screen->handle({ui::UiEvent::Down}, ui_context());
            }
            EXPECT_THAT(faults, ::testing::IsEmpty())
                << name << (chosen.large_text ? ", in larger text" : "");
        }
    }

    Scratch language;
    RenderedPlaytest game;
    ui::MenuData menu_data{
        .in_progress = {{Mode::Night, 6, 4, 72'000}, {Mode::Endless, 1, 1, 600}},
        .saves_current_game = true,
        .daily_seed = 20301031,
        .locked_characters = {{"miser", "clocking_off"}},
        .highest_writ = 10,
        .savings = {.bank = 123'456},
        .scores_by_difficulty = {{"normal", {1'234'567, 89}}},
        .folder = "/home/someone/.local/share/gravegoods",
        .levels = {{"starter", "levels/starter.tmx", "Built in"}},
        .campaigns = {{"tale", "The Long and Lamentable History of the Sexton's Second Key",
                       "Find it."}},
        .mods = {{.name = "Herbs",
                  .path = "/mods/herbs.zip",
                  .version = "1.0",
                  .requirements = {"pots"}}}};
    settings::Settings chosen;
    ui::DeviceKind device = ui::DeviceKind::Keyboard;
    gfx::Surface surface = gfx::new_surface(1, 1);  // only the draw records are checked
    gfx::Owned<SDL_Renderer> renderer =
        gfx::take_ownership(SDL_CreateSoftwareRenderer(surface.get()));
    render::Canvas canvas{*renderer, asset_roots(shipped_assets())};
};

TEST(PseudoLanguage, IsFortyPercentLongerAndKeepsItsPlaceholders) {
    EXPECT_EQ(decode_utf8(in_pseudo_language("Dig it up!")).size(), 14U);
    EXPECT_THAT(in_pseudo_language("Danger {count}"), ::testing::HasSubstr("{count}"));
}

TEST_F(Layout, TextThatLeavesItsBoxIsNoticed) {
    const DrawRecords records = traced([&] {
        canvas.draw_nine_slice("panel", {{10, 10}, {50, 30}});
        canvas.draw_text("Far too long", {12, 15});
    });
    EXPECT_THAT(faults_in(records), ::testing::ElementsAre("out of its box: Far too long"));
}

TEST_F(Layout, NoMenusTextLeavesItsBoxInAnyLanguageOrSize) {
    for (const bool pseudo : {false, true}) {
        if (pseudo) use_pseudo_language();
        game.run("give grenade 3\ngive fuel 2\ngive gun_charm\ngive nailgun");
        for (const bool large : {false, true}) {
            chosen.large_text = large;
            expect_text_fits(every_menu(), 10);
            expect_text_fits({{"bindings", ui::bindings_screen()}},
                             settings::kActionNames.size() + 1);
        }
    }
}

TEST_F(Layout, ThePauseMenuListsEveryRelicHeld) {
    use_pseudo_language();
    const Rules& rules = game.context().rules;
    for (const ItemId item : rules.items.ids()) {
        if (rules.items[item].relic) game.scene().relics.push_back({item});
    }
    const std::shared_ptr<ui::Screen> pause = ui::pause_screen();
    pause->handle({ui::UiEvent::Down}, ui_context());
    const ui::Requests requests = pause->handle({ui::UiEvent::Accept}, ui_context());
    const std::shared_ptr<ui::Screen> relics = std::get<ui::OpenScreen>(requests.back()).screen;

    EXPECT_THAT(records_of(*relics),
                ::testing::Contains(::testing::Field(
                    &render::DrawRecord::text, item_name(rules, game.scene().relics.at(0).item))));
    expect_text_fits({{"relics", relics}}, game.scene().relics.size());
}

TEST_F(Layout, NoTextOfJoiningOrLeavingLeavesItsBox) {
    const auto opened_by = [](const ui::ListRow& row) {
        return std::get<ui::OpenScreen>(row.on_press(0).back()).screen;
    };
    for (const bool pseudo : {false, true}) {
        if (pseudo) use_pseudo_language();
        game.run("drop_in\ndrop_in\ngive split_penny");
        for (const bool large : {false, true}) {
            chosen.large_text = large;
            expect_text_fits({{"pause", ui::pause_screen()},
                              {"newcomer", opened_by(ui::join_row(ui_context(), ui::kKeyboardId))},
                              {"leave", opened_by(ui::leave_row(ui_context(), 0))}},
                             9);
            for (const bool unplugged : {false, true}) {
                ui::UiContext ctx = ui_context();
                ctx.join_hint_device = ui::DeviceKind::Keyboard;
                ctx.lacks_device[1] = unplugged;
                const DrawRecords records = traced([&] { ui::draw_drop_in_hint(canvas, ctx); });
                EXPECT_FALSE(records.empty());
                EXPECT_THAT(faults_in(records), ::testing::IsEmpty());
            }
        }
    }
}

TEST_F(Layout, NoTextOverThePlayLeavesItsBoxInAnyLanguageOrSize) {
    for (const bool pseudo : {false, true}) {
        if (pseudo) use_pseudo_language();
        enter(project_path("levels/graveyard/night.tmx"));
        for (const bool large : {false, true}) {
            chosen.large_text = large;
            expect_text_fits({{"play", ui::play_screen()},
                              {"sandbox", ui::sandbox_screen()},
                              {"replay", ui::replay_screen()}},
                             1);
            const DrawRecords records = traced([&] {
                ui::draw_captions(canvas, ui_context(),
                                  {{"caption.necromancer.warn"}, {"caption.player.die"}});
                ui::draw_toast(canvas, ui_context(),
                               {ui_context().text("notice.newer_profile.words")});
            });
            EXPECT_THAT(faults_in(records), ::testing::IsEmpty());
        }
    }
}

TEST_F(Layout, NoModesHudOrEndingLeavesItsBox) {
    use_pseudo_language();
    for (const char* const script :
         {"mode night 0", "mode night 2", "mode night 9", "mode endless", "mode arena",
          "mode night 9\nset hp 0\nstep 60", "mode endless\nset hp 0\nstep 60",
          "mode arena\nset hp 0\nstep 60"}) {
        SCOPED_TRACE(script);
        game.run(script);
        game.vfx = render::make_vfx_state(game.scene(), game.context());
        for (const bool large : {false, true}) {
            chosen.large_text = large;
            expect_text_fits({{"play", ui::play_screen()}}, 1);
        }
    }
}

TEST_F(Layout, NoTextOfTheMarketOrTheReceiptLeavesItsBox) {
    use_pseudo_language();
    game.run("players 2\ndifficulty hard\nmode night 2\nset coins 98765");
    game.vfx = render::make_vfx_state(game.scene(), game.context());
    game.player().rally = {.count = 12, .ticks_left = 60};
    const Rules& rules = game.context().rules;
    std::size_t slot = 0;
    for (const ItemId item : rules.items.ids()) {
        if (!rules.items[item].good) continue;
        game.player().goods[slot++ % kGoodSlots] = {item, 1, {.price_gain = 12345}};
        if (slot % kGoodSlots != 0) continue;
        for (const bool large : {false, true}) {
            chosen.large_text = large;
            const Screens screens{{"market", ui::market_screen({{}}, ui_context())},
                                  {"receipt", ui::receipt_screen(ui_context())},
                                  {"pause", ui::pause_screen()},
                                  {"play", ui::play_screen()}};
            for (int line = 0; line < 10; ++line) {
                for (const auto& [name, screen] : screens) screen->update(1.0f);
            }
            expect_text_fits(screens, 6);
        }
    }
}

TEST_F(Layout, NoCardOrAnnouncementOfTheRunLeavesItsBox) {
    use_pseudo_language();
    game.run("mode night 2");
    game.vfx = render::make_vfx_state(game.scene(), game.context());
    Scene& scene = game.scene();
    const Rules& rules = game.context().rules;
    std::set<std::string> faults;
    const auto check = [&](const Interactable& target, const render::News& news) {
        game.vfx.job.announcements = {{news, 100, 50}};
        for (const bool large : {false, true}) {
            chosen.large_text = large;
            faults.merge(faults_in(traced(
                [&] { ui::draw_offer_card(canvas, ui_context(), game.player(), target, false); })));
            faults.merge(faults_in(traced([&] { ui::draw_announcement(canvas, ui_context()); })));
        }
    };
    for (const ItemId item : rules.items.ids()) {
        const std::optional<Id<RelicFamily>> family = rules.items[item].family;
        scene.stalls[0].item = item;
        scene.relics = {{item}};
        if (family) check(StallRef{0}, render::FamilyNews{*family});
    }
    for (const JobId job : rules.jobs.ids()) {
        scene.stalls[0].job = {job, {.count = 4200}};
        scene.job = ActiveJob{*scene.stalls[0].job, JobStatus::Failed};
        check(StallRef{0}, render::JobNews{});
    }
    for (const CurseId curse : rules.curses.ids()) {
        scene.tombs = {{.position = game.player().position, .curse = curse}};
        check(TombRef{0}, render::CurseNews{curse});
    }
    for (const render::News& news :
         {render::News{render::JobResultNews{}}, {render::TombNews{}}, {render::HunterNews{}}})
        check(TombRef{0}, news);
    EXPECT_THAT(faults, ::testing::IsEmpty());
}

TEST_F(Layout, GoldOfFiveDigitsFitsTheHudAndTheSummary) {
    for (const int players : {1, 4}) {
        game.run(fmt::format("players {}\nmode night 3\nset coins 88888\nstep 200", players));
        game.vfx = render::make_vfx_state(game.scene(), game.context());
        game.scene().modifiers.quota = 88888;
        game.scene().gate_opened_at.reset();
        game.player().pile = {.pieces = 1888, .gold = 88888};
        game.player().powerup = {game.context().rules.tuning.supplies.grenade, 8};
        expect_text_fits({{"play", ui::play_screen()}}, 1);
    }
    game.run("players 1\nmode night 3\nset coins 88888\nset hp 0\nstep 60");
    game.vfx = render::make_vfx_state(game.scene(), game.context());
    expect_text_fits({{"summary", ui::play_screen()}}, 1);
}

TEST_F(Layout, TheSummaryShowsLostGoodsAndTheKillerButNoHotbar) {
    const auto has_text = [](const std::string& text) {
        return ::testing::Contains(::testing::Field(&render::DrawRecord::text, text));
    };
    const std::string script = "mode night 1\ngive crown\ngive idol\nset hp 0\nstep 60";
    game.run(script);
    game.player().killer = Killer{};
    game.player().killer->enemy = game.context().rules.enemies.find("skeleton");
    const DrawRecords records = records_of(*ui::play_screen());
    EXPECT_THAT(records, has_text("Goods lost"));
    EXPECT_THAT(records, has_text("The Skeleton had the last word."));
    EXPECT_THAT(records, ::testing::Not(has_text("Space")));

    use_pseudo_language();
    game.run(script);
    for (const bool large : {false, true}) {
        chosen.large_text = large;
        expect_text_fits({{"summary", ui::play_screen()}}, 1);
    }
}

TEST_F(Layout, ThePauseScreenUsesTheWordsOfTheTips) {
    std::string text;
    for (const render::DrawRecord& record : records_of(*ui::pause_screen())) text += record.text;
    for (const char* const words : {"heap your gold", "throw", "pull gold", "While heaping", "dig"})
        EXPECT_THAT(text, ::testing::HasSubstr(words));
}

TEST_F(Layout, LargerTextLeavesNoSmallPrintInAnyMenu) {
    const auto height_of = [](const render::DrawRecord& record) { return size_of(record.box).y; };
    for (const auto& [name, screen] : every_menu()) {
        chosen.large_text = false;
        std::map<std::string, float> usual;
        for (const render::DrawRecord& record : records_of(*screen))
            usual.emplace(record.text, height_of(record));

        chosen.large_text = true;
        bool grew = false;
        for (const render::DrawRecord& record : records_of(*screen)) {
            if (record.text.empty()) continue;
            EXPECT_GE(height_of(record), 7.0f) << name << ": " << record.text;
            grew = grew || height_of(record) > usual[record.text];
        }
        EXPECT_TRUE(grew) << name;
    }
}

TEST_F(Layout, EveryControlThatASignCanNameHasAGlyphOnEachDevice) {
    const std::string unbound = ui_context().text("cap.none");
    for (const std::string_view control : kControlNames) {
        for (const ui::DeviceKind on : {ui::DeviceKind::Keyboard, ui::DeviceKind::Xbox,
                                        ui::DeviceKind::PlayStation, ui::DeviceKind::Nintendo}) {
            const ui::InputGlyph glyph = ui::glyph_of(canvas, ui_context(), control, on);
            EXPECT_TRUE(canvas.sprites().find(glyph.sprite) ||
                        (!glyph.cap.empty() && glyph.cap != unbound))
                << control;
        }
    }
}

TEST_F(Layout, EveryCaptionIsOfASoundThatExists) {
    std::string sounds;
    for (const std::filesystem::path& file :
         disk().list_files(project_path("assets/sounds"), ".xml"))
        sounds += read_text(file);
    const xml::Document document(disk(), project_path("assets/text/menus.xml"), "text",
                                 xml::Format::Native);
    constexpr std::string_view kPrefix = "caption.";
    for (const xml::Element& string : document.root().children("string")) {
        const std::string id = string.require("id").text;
        if (!id.starts_with(kPrefix)) continue;
        EXPECT_NE(sounds.find(fmt::format("id=\"{}\"", id.substr(kPrefix.size()))),
                  std::string::npos)
            << id;
    }
}

}  // namespace
}  // namespace gg::testing
