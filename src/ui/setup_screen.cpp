#include "ui/menus.hpp"
#include "ui/page.hpp"
#include "ui/setup_pictures.hpp"

namespace gg::ui {
namespace {

enum class Seeding { Random, Daily, Chosen };
constexpr Names<3> kSeedingNames{"random", "daily", "chosen"};

// What the player has chosen so far. The page's rows share it.
struct Draft {
    GameOrder order{};
    std::string level_name{};
    Seeding seeding = Seeding::Random;
    std::uint64_t chosen_seed = 1;

    std::int32_t people() const { return order.players; }
    std::string difficulty() const {
        return order.difficulty.empty() ? "normal" : order.difficulty;
    }
    // An arena needs two fighters, and has room for four.
    std::int32_t least_rivals() const { return people() == 1 ? 1 : 0; }
    std::int32_t most_rivals() const { return static_cast<std::int32_t>(kMostPlayers) - people(); }
    std::int32_t rivals() const {
        return order.mode == Mode::Arena ? std::clamp(order.rivals, least_rivals(), most_rivals())
                                         : 0;
    }
};
using SharedDraft = std::shared_ptr<Draft>;

GameOrder order_of(const Draft& draft, const Shown& shown) {
    GameOrder order = draft.order;
    order.rivals = draft.rivals();
    if (draft.seeding == Seeding::Daily) order.seed = shown.shelf->daily_seed;
    if (draft.seeding == Seeding::Chosen) order.seed = draft.chosen_seed;
    return order;
}

Row start_row(const GameOrder& order, const Shown& shown) {
    return button(shown.text(shown.shelf->game_of(order.mode) ? "setup.start_anew" : "setup.start"),
                  {StartGame{order}}, shown.text(mode_id(order.mode) + ".help"));
}

Row players_row(const SharedDraft& draft, const Shown& shown) {
    const auto take_seats = [draft](const Seats& seats) {
        draft->order.seats = seats;
        return Requests{};
    };
    Row row = link(
        shown.text("setup.players"), [take_seats] { return join_screen(std::nullopt, take_seats); },
        shown.text("setup.players.help"));
    row.value =
        shown.counted(draft->people() == 1 ? "setup.alone" : "setup.together", draft->people());
    return row;
}

Row rivals_row(const SharedDraft& draft, const Shown& shown) {
    return {.label = shown.text("setup.rivals"),
            .help = shown.text("setup.rivals.help"),
            .value = std::to_string(draft->rivals()),
            .turn = [draft](std::int32_t step) {
                const std::int32_t least = draft->least_rivals();
                const std::int32_t choices = draft->most_rivals() - least + 1;
                draft->order.rivals = least + (draft->rivals() - least + choices + step) % choices;
                return Requests{};
            }};
}

Row difficulty_row(const SharedDraft& draft, const Shown& shown) {
    const std::vector<std::string>& names = shown.rules().difficulties.names();
    const std::string name = draft->difficulty();
    const auto index =
        static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    // A mod's difficulty may have no words.
    return {.label = shown.text("setup.difficulty"),
            .help = shown.text_or(fmt::format("difficulty.{}.description", name), ""),
            .value = name_for_players(shown.rules(), "difficulty", name),
            .turn = [draft, names, index](std::int32_t step) {
                draft->order.difficulty = names[wrapped(index, step, names.size())];
                return Requests{};
            }};
}

Row seeding_row(const SharedDraft& draft, const Shown& shown) {
    const std::string id = fmt::format("seed.{}", name_in(kSeedingNames, draft->seeding));
    return {.label = shown.text("setup.seed"),
            .help = shown.text(id + ".help", {{"seed", std::to_string(shown.shelf->daily_seed)}}),
            .value = shown.text(id),
            .turn = [draft](std::int32_t step) {
                draft->seeding = static_cast<Seeding>(
                    wrapped(static_cast<std::size_t>(draft->seeding), step, kSeedingNames.size()));
                return Requests{};
            }};
}

Row seed_number_row(const SharedDraft& draft, const Shown& shown) {
    const auto dial = [draft] {
        return seed_screen(draft->chosen_seed,
                           [draft](std::uint64_t seed) { draft->chosen_seed = seed; });
    };
    Row row = link(shown.text("setup.number"), dial, shown.text("seed.chosen.help"));
    row.value = std::to_string(draft->chosen_seed);
    return row;
}

Page setup_page(const SharedDraft& draft, const Shown& shown) {
    const Mode mode = draft->order.mode;
    const Seats& seats = draft->order.seats;
    draft->order.players = seats.empty() ? shown.people : static_cast<std::int32_t>(seats.size());
    Page page{.heading = draft->level_name.empty() ? shown.text(mode_id(mode)) : draft->level_name,
              .rows = {start_row(order_of(*draft, shown), shown), players_row(draft, shown)},
              .width = 390};
    const Rows in_progress = mode == Mode::Level ? Rows{} : continue_rows(mode, shown);
    page.rows.insert(page.rows.begin(), in_progress.begin(), in_progress.end());
    if (mode == Mode::Arena) page.rows.push_back(rivals_row(draft, shown));
    if (mode != Mode::Arena && mode != Mode::Sandbox)
        page.rows.push_back(difficulty_row(draft, shown));
    if (mode != Mode::Sandbox) page.rows.push_back(seeding_row(draft, shown));
    if (draft->seeding == Seeding::Chosen) page.rows.push_back(seed_number_row(draft, shown));

    page.aside = [draft, &shown](const Canvas& canvas, const Box& box) {
        if (draft->order.mode == Mode::Endless) {
            draw_best_scores(canvas, shown, draft->difficulty(), box);
        } else {
            draw_crew(canvas, shown, order_of(*draft, shown), box);
        }
    };
    return page;
}

}  // namespace

std::shared_ptr<Screen> setup_screen(Mode mode, const ShelfFile& level) {
    const auto draft = std::make_shared<Draft>(
        Draft{.order = {.mode = mode, .level = level.path}, .level_name = level.name});
    return page_screen([draft](const Shown& shown) { return setup_page(draft, shown); });
}

}  // namespace gg::ui
