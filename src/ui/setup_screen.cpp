#include "ui/menus.hpp"
#include "ui/page.hpp"
#include "ui/setup_pictures.hpp"

namespace gg::ui {
namespace {

enum class SeedSource { Random, Daily, Chosen };
constexpr Names<3> kSeedSourceNames{"random", "daily", "chosen"};

// What the player has chosen so far. The page's rows share it.
struct SetupDraft {
    GameOrder order{};
    std::string level_name{};
    SeedSource seed_source = SeedSource::Random;
    std::uint64_t chosen_seed = 1;

    std::int32_t human_count() const { return order.players; }
    std::string difficulty() const {
        return order.difficulty.empty() ? "normal" : order.difficulty;
    }
    // An arena needs two fighters, and has room for four.
    std::int32_t min_rivals() const { return human_count() == 1 ? 1 : 0; }
    std::int32_t max_rivals() const {
        return static_cast<std::int32_t>(kMostPlayers) - human_count();
    }
    std::int32_t rivals() const {
        return order.mode == Mode::Arena ? std::clamp(order.rivals, min_rivals(), max_rivals()) : 0;
    }
};
using SharedDraft = std::shared_ptr<SetupDraft>;

GameOrder resolve_setup(const SetupDraft& draft, const Shown& ctx) {
    GameOrder order = draft.order;
    order.rivals = draft.rivals();
    if (draft.seed_source == SeedSource::Daily) order.seed = ctx.shelf->daily_seed;
    if (draft.seed_source == SeedSource::Chosen) order.seed = draft.chosen_seed;
    return order;
}

Row start_row(const GameOrder& order, const Shown& ctx) {
    return button(ctx.text(ctx.shelf->game_of(order.mode) ? "setup.start_anew" : "setup.start"),
                  {StartGame{order}}, ctx.text(mode_id(order.mode) + ".help"));
}

Row players_row(const SharedDraft& draft, const Shown& ctx) {
    const auto assign_seats = [draft](const Seats& seats) {
        draft->order.seats = seats;
        return Requests{};
    };
    Row row = link(
        ctx.text("setup.players"),
        [assign_seats] { return join_screen(std::nullopt, assign_seats); },
        ctx.text("setup.players.help"));
    row.value = ctx.counted(draft->human_count() == 1 ? "setup.alone" : "setup.together",
                            draft->human_count());
    return row;
}

Row rivals_row(const SharedDraft& draft, const Shown& ctx) {
    return {.label = ctx.text("setup.rivals"),
            .help = ctx.text("setup.rivals.help"),
            .value = std::to_string(draft->rivals()),
            .turn = [draft](std::int32_t step) {
                const std::int32_t min = draft->min_rivals();
                const std::int32_t choices = draft->max_rivals() - min + 1;
                draft->order.rivals = min + (draft->rivals() - min + choices + step) % choices;
                return Requests{};
            }};
}

Row difficulty_row(const SharedDraft& draft, const Shown& ctx) {
    const std::vector<std::string>& names = ctx.rules().difficulties.names();
    const std::string name = draft->difficulty();
    const auto index =
        static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    // A mod's difficulty may have no description.
    return {.label = ctx.text("setup.difficulty"),
            .help = ctx.text_or(fmt::format("difficulty.{}.description", name), ""),
            .value = name_for_players(ctx.rules(), "difficulty", name),
            .turn = [draft, names, index](std::int32_t step) {
                draft->order.difficulty = names[wrapped(index, step, names.size())];
                return Requests{};
            }};
}

Row seed_source_row(const SharedDraft& draft, const Shown& ctx) {
    const std::string id = fmt::format("seed.{}", name_in(kSeedSourceNames, draft->seed_source));
    return {.label = ctx.text("setup.seed"),
            .help = ctx.text(id + ".help", {{"seed", std::to_string(ctx.shelf->daily_seed)}}),
            .value = ctx.text(id),
            .turn = [draft](std::int32_t step) {
                draft->seed_source = static_cast<SeedSource>(wrapped(
                    static_cast<std::size_t>(draft->seed_source), step, kSeedSourceNames.size()));
                return Requests{};
            }};
}

Row seed_number_row(const SharedDraft& draft, const Shown& ctx) {
    const auto open_seed_screen = [draft] {
        return seed_screen(draft->chosen_seed,
                           [draft](std::uint64_t seed) { draft->chosen_seed = seed; });
    };
    Row row = link(ctx.text("setup.number"), open_seed_screen, ctx.text("seed.chosen.help"));
    row.value = std::to_string(draft->chosen_seed);
    return row;
}

Page setup_page(const SharedDraft& draft, const Shown& ctx) {
    const Mode mode = draft->order.mode;
    const Seats& seats = draft->order.seats;
    draft->order.players = seats.empty() ? ctx.people : static_cast<std::int32_t>(seats.size());
    Page page{.heading = draft->level_name.empty() ? ctx.text(mode_id(mode)) : draft->level_name,
              .rows = {start_row(resolve_setup(*draft, ctx), ctx), players_row(draft, ctx)},
              .width = 390};
    const Rows in_progress = mode == Mode::Level ? Rows{} : continue_rows(mode, ctx);
    page.rows.insert(page.rows.begin(), in_progress.begin(), in_progress.end());
    if (mode == Mode::Arena) page.rows.push_back(rivals_row(draft, ctx));
    if (mode != Mode::Arena && mode != Mode::Sandbox)
        page.rows.push_back(difficulty_row(draft, ctx));
    if (mode != Mode::Sandbox) page.rows.push_back(seed_source_row(draft, ctx));
    if (draft->seed_source == SeedSource::Chosen) page.rows.push_back(seed_number_row(draft, ctx));

    page.aside = [draft, &ctx](const Canvas& canvas, const Box& box) {
        if (draft->order.mode == Mode::Endless) {
            draw_best_scores(canvas, ctx, draft->difficulty(), box);
        } else {
            draw_crew(canvas, ctx, resolve_setup(*draft, ctx), box);
        }
    };
    return page;
}

}  // namespace

std::shared_ptr<Screen> setup_screen(Mode mode, const ShelfFile& level) {
    const auto draft = std::make_shared<SetupDraft>(
        SetupDraft{.order = {.mode = mode, .level = level.path}, .level_name = level.name});
    return page_screen([draft](const Shown& ctx) { return setup_page(draft, ctx); });
}

}  // namespace gg::ui
