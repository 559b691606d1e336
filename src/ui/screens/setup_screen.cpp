#include "sim/modes/game_mode.hpp"
#include "ui/characters/character_choice.hpp"
#include "ui/characters/character_screen.hpp"
#include "ui/online/online_text.hpp"
#include "ui/screens/menus.hpp"
#include "ui/screens/setup_sidebar.hpp"
#include "ui/widgets/page.hpp"

namespace gg::ui {
namespace {

enum class SeedSource { Random, Daily, Chosen };
constexpr Names<3> kSeedSourceNames{"random", "daily", "chosen"};

// What the player has chosen so far. The page's rows share it.
struct SetupDraft {
    GameConfig config{};
    std::string heading{};  // empty for the mode's name
    std::string description{};
    SeedSource seed_source = SeedSource::Random;
    std::uint64_t chosen_seed = 1;
    bool is_online = false;

    std::int32_t human_count() const { return config.players; }
    std::string difficulty() const {
        return config.difficulty.empty() ? "normal" : config.difficulty;
    }
    // A versus mode needs two fighters, and has room for four. Online, a guest can be the second.
    std::int32_t min_rivals() const { return human_count() == 1 && !is_online ? 1 : 0; }
    std::int32_t max_rivals() const {
        return static_cast<std::int32_t>(kMaxPlayers) - human_count();
    }
    std::int32_t rivals() const {
        return traits_of(config.mode).party == Party::Versus
                   ? std::clamp(config.rivals, min_rivals(), max_rivals())
                   : 0;
    }
};
using SharedDraft = std::shared_ptr<SetupDraft>;

// Writs are earned by winning the night shift, and are offered only there.
std::int32_t highest_writ(Mode mode, const UiContext& ctx) {
    if (!traits_of(mode).uses_bank) return 0;
    return std::min(ctx.menu_data->highest_writ,
                    static_cast<std::int32_t>(ctx.rules().writs.names().size()));
}

std::int32_t chosen_writ(Mode mode, const UiContext& ctx) {
    return std::min(ctx.settings->writ, highest_writ(mode, ctx));
}

GameConfig resolve_setup(const SetupDraft& draft, const UiContext& ctx) {
    GameConfig config = draft.config;
    config.rivals = draft.rivals();
    config.writ = chosen_writ(config.mode, ctx);
    for (PlayerIndex seat = 0; seat < config.players; ++seat)
        config.characters.push_back(chosen_character(ctx, seat).id);
    if (draft.seed_source == SeedSource::Daily) config.seed = ctx.menu_data->daily_seed;
    if (draft.seed_source == SeedSource::Chosen) config.seed = draft.chosen_seed;
    return config;
}

ListRow start_row(const SetupDraft& draft, const UiContext& ctx) {
    const GameConfig config = resolve_setup(draft, ctx);
    if (draft.is_online)
        return button_row(ctx.text("online.open_lobby"), {HostGame{config}}, hosting_help(ctx));
    return button_row(
        ctx.text(ctx.menu_data->find_game(config.mode, config.campaign) ? "setup.start_anew"
                                                                        : "setup.start"),
        {StartGame{config}}, ctx.text(mode_text_id(config.mode) + ".help"));
}

ListRow players_row(const SharedDraft& draft, const UiContext& ctx) {
    const auto assign_seats = [draft](const Seats& seats) {
        draft->config.seats = seats;
        return Requests{};
    };
    ListRow row = link_row(
        ctx.text("setup.players"),
        [assign_seats] { return join_screen(std::nullopt, assign_seats); },
        ctx.text("setup.players.help"));
    row.value = ctx.text_with_count(draft->human_count() == 1 ? "setup.alone" : "setup.together",
                                    draft->human_count());
    return row;
}

// A lone player can also step through the characters without opening their screen.
ListRow character_row(const GameConfig& config, const UiContext& ctx) {
    const auto open = [config] { return character_screen(config.players, config.seats); };
    if (config.players > 1)
        return link_row(ctx.text("setup.characters"), open, ctx.text("setup.characters.help"));

    const Character& character = chosen_character(ctx, 0);
    ListRow row = link_row(ctx.text("setup.character"), open,
                           description_of(ctx.rules(), "character", character.id));
    row.value = character_name(ctx, character);
    if (has_choice_of_characters(ctx))
        row.on_step = [&ctx](std::int32_t step) { return Requests{step_character(ctx, 0, step)}; };
    return row;
}

std::string writ_help(std::int32_t writ, const UiContext& ctx) {
    if (writ == 0) return ctx.text("setup.writ.none.help");
    const std::string& id = ctx.rules().writs.names()[writ - 1];
    return ctx.text(writ == 1 ? "setup.writ.first.help" : "setup.writ.later.help",
                    {{"name", display_name(ctx.rules(), "writ", id)},
                     {"description", description_of(ctx.rules(), "writ", id)}});
}

ListRow writ_row(Mode mode, const UiContext& ctx) {
    const std::int32_t writ = chosen_writ(mode, ctx);
    const std::int32_t choices = highest_writ(mode, ctx) + 1;
    return {.label = ctx.text("setup.writ"),
            .help = writ_help(writ, ctx),
            .value = writ == 0 ? ctx.text("setup.writ.none") : std::to_string(writ),
            .on_step = [&ctx, writ, choices](std::int32_t step) {
                ChangeSettings change{*ctx.settings};
                change.settings.writ = (writ + choices + step) % choices;
                return Requests{change};
            }};
}

ListRow rivals_row(const SharedDraft& draft, const UiContext& ctx) {
    return {.label = ctx.text("setup.rivals"),
            .help = ctx.text("setup.rivals.help"),
            .value = std::to_string(draft->rivals()),
            .on_step = [draft](std::int32_t step) {
                const std::int32_t min = draft->min_rivals();
                const std::int32_t choices = draft->max_rivals() - min + 1;
                draft->config.rivals = min + (draft->rivals() - min + choices + step) % choices;
                return Requests{};
            }};
}

ListRow difficulty_row(const SharedDraft& draft, const UiContext& ctx) {
    const std::vector<std::string>& names = ctx.rules().difficulties.names();
    const std::string name = draft->difficulty();
    const auto index =
        static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    // A mod's difficulty may have no description.
    return {.label = ctx.text("setup.difficulty"),
            .help = ctx.text_or(fmt::format("difficulty.{}.description", name), ""),
            .value = display_name(ctx.rules(), "difficulty", name),
            .on_step = [draft, names, index](std::int32_t step) {
                draft->config.difficulty = names[wrap_index(index, step, names.size())];
                return Requests{};
            }};
}

ListRow seed_source_row(const SharedDraft& draft, const UiContext& ctx) {
    const std::string id = fmt::format("seed.{}", name_in(kSeedSourceNames, draft->seed_source));
    return {.label = ctx.text("setup.seed"),
            .help = ctx.text(id + ".help", {{"seed", std::to_string(ctx.menu_data->daily_seed)}}),
            .value = ctx.text(id),
            .on_step = [draft](std::int32_t step) {
                draft->seed_source = static_cast<SeedSource>(wrap_index(
                    static_cast<std::size_t>(draft->seed_source), step, kSeedSourceNames.size()));
                return Requests{};
            }};
}

ListRow seed_number_row(const SharedDraft& draft, const UiContext& ctx) {
    const auto open_seed_screen = [draft] {
        return seed_screen(draft->chosen_seed,
                           [draft](std::uint64_t seed) { draft->chosen_seed = seed; });
    };
    ListRow row =
        link_row(ctx.text("setup.number"), open_seed_screen, ctx.text("seed.chosen.help"));
    row.value = std::to_string(draft->chosen_seed);
    return row;
}

Page setup_page(const SharedDraft& draft, const UiContext& ctx) {
    const Mode mode = draft->config.mode;
    const Seats& seats = draft->config.seats;
    draft->config.players =
        seats.empty() ? ctx.seated_players : static_cast<std::int32_t>(seats.size());
    Page page{.heading = draft->heading.empty() ? ctx.text(mode_text_id(mode)) : draft->heading,
              .body = draft->description,
              .body_lines = 4,
              .rows = {start_row(*draft, ctx), players_row(draft, ctx),
                       character_row(draft->config, ctx)},
              .width = 420};
    const ModeTraits traits = traits_of(mode);
    // The saved games of custom levels are on the Levels page.
    const ListRows in_progress = mode == Mode::Level || draft->is_online
                                     ? ListRows{}
                                     : continue_rows(mode, ctx, draft->config.campaign);
    page.rows.insert(page.rows.begin(), in_progress.begin(), in_progress.end());
    if (traits.party == Party::Versus) page.rows.push_back(rivals_row(draft, ctx));
    if (traits.offers_difficulty) page.rows.push_back(difficulty_row(draft, ctx));
    if (highest_writ(mode, ctx) > 0) page.rows.push_back(writ_row(mode, ctx));
    if (!traits.allows_editing) page.rows.push_back(seed_source_row(draft, ctx));
    if (draft->seed_source == SeedSource::Chosen) page.rows.push_back(seed_number_row(draft, ctx));

    page.sidebar = [draft, &ctx](const Canvas& canvas, const Box& box) {
        if (traits_of(draft->config.mode).keeps_best_scores) {
            draw_best_scores(canvas, ctx, draft->difficulty(), box);
        } else {
            draw_party_preview(canvas, ctx, resolve_setup(*draft, ctx), box);
        }
    };
    return page;
}

SetupDraft campaign_draft(const MenuCampaign& campaign, bool is_online) {
    return {.config = {.mode = Mode::Campaign, .campaign = campaign.id},
            .heading = campaign.name,
            .description = campaign.description,
            .is_online = is_online};
}

std::shared_ptr<Screen> screen_of_draft(SetupDraft first) {
    const auto draft = std::make_shared<SetupDraft>(std::move(first));
    return page_screen([draft](const UiContext& ctx) { return setup_page(draft, ctx); });
}

}  // namespace

std::shared_ptr<Screen> setup_screen(Mode mode, const MenuFile& level) {
    return screen_of_draft({.config = {.mode = mode, .level = level.path}, .heading = level.name});
}

std::shared_ptr<Screen> setup_screen(const MenuCampaign& campaign) {
    return screen_of_draft(campaign_draft(campaign, false));
}

std::shared_ptr<Screen> host_setup_screen(Mode mode) {
    return screen_of_draft({.config = {.mode = mode}, .is_online = true});
}

std::shared_ptr<Screen> host_setup_screen(const MenuCampaign& campaign) {
    return screen_of_draft(campaign_draft(campaign, true));
}

}  // namespace gg::ui
