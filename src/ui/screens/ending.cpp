#include "ui/screens/ending.hpp"

#include <fmt/format.h>

#include "sim/modes/game_mode.hpp"
#include "sim/runs/last_grave.hpp"
#include "sim/runs/progression.hpp"
#include "sim/world/night.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/hud/goods_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/ledger/achievement_info.hpp"
#include "ui/ledger/debt_views.hpp"
#include "ui/ledger/run_rewards.hpp"
#include "ui/shift/next_unlock.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Box kResultTitleBox{{20.0f, 40.0f}, {460.0f, 68.0f}};
constexpr Box kResultMessageBox{{40.0f, 70.0f}, {440.0f, 92.0f}};
constexpr Box kSummary{{56.0f, 146.0f}, {424.0f, 230.0f}};
constexpr Box kUnlockPanel{{130.0f, 233.0f}, {350.0f, 263.0f}};
constexpr Box kDebtLine{{56.0f, 17.0f}, {424.0f, 36.0f}};
constexpr render::TextStyle kLossText{.color = render::kRed};

struct SummaryStat {
    std::string_view text_id;
    std::string value;
    bool is_loss = false;
};

std::string_view ending_id(const UiContext& ctx) {
    if (outcome_of(ctx.game) == Outcome::Won) return shows_epilogue(ctx.game) ? "shift" : "won";
    return ticks_to_dawn(ctx.scene()) == 0 ? "dawn" : "died";
}

// A mode may have its own "title" or "words" for an ending, as in mode.endless.died.title. So
// may a campaign, as in campaign.ID.won.title.
std::string ending_text(const UiContext& ctx, std::string_view part) {
    const std::string suffix = fmt::format("{}.{}", ending_id(ctx), part);
    const std::string of_mode =
        ctx.text_or(fmt::format("mode.{}.{}", name_in(kModeNames, ctx.game.mode), suffix),
                    ctx.text("ending." + suffix));
    return ctx.text_or(fmt::format("campaign.{}.{}", ctx.game.run.campaign, suffix), of_mode);
}

std::string ending_message(const UiContext& ctx) {
    const std::string_view ending = ending_id(ctx);
    const std::optional<Killer>& killer = ctx.own_player().killer;
    if (ending != "died" || !killer || !killer->enemy) return ending_text(ctx, "words");
    const Rules& rules = ctx.rules();
    // A boss's name has its own article.
    return ctx.text(rules.enemies[*killer->enemy].boss ? "ending.killer_boss" : "ending.killer",
                    {{"name", display_name(rules, "enemy", rules.enemies.name(*killer->enemy))}});
}

std::vector<SummaryStat> summary_stats(const UiContext& ctx) {
    const Game& game = ctx.game;
    const RunTotals totals = totals_of(game);
    std::vector<SummaryStat> stats{{"ending.gold", ctx.number(gold_carried(game.scene))}};
    const GameMode& mode = game_mode(game.mode);
    if (mode.traits().uses_bank)
        stats = {{"ending.night", ctx.number(game.night)},
                 {"ending.banked", ctx.number(totals.banked)}};
    if (mode.traits().uses_bank && outcome_of(game) == Outcome::Lost)
        stats.push_back({"ending.lost", ctx.number(gold_at_stake(game.scene, ctx.rules())), true});
    const std::optional<std::int64_t> score = mode.score(game);
    if (score) stats = {{"ending.score", ctx.number(*score)}};
    if (score && mode.traits().keeps_best_scores) {
        const auto best_scores = ctx.menu_data->best_scores(game.run.difficulty);
        const std::int64_t best = std::max(*score, best_scores.empty() ? 0 : best_scores.front());
        stats.push_back({"ending.best", ctx.number(best)});
    }
    stats.push_back({"ending.chests", ctx.number(totals.chests)});
    stats.push_back({"ending.kills", ctx.number(totals.kills)});
    stats.push_back({"ending.time", clock_text(ctx, game.tick - ticks_since_end(game.scene))});
    return stats;
}

void draw_result_title(const Canvas& canvas, const UiContext& ctx, const std::string& title,
                       bool is_good) {
    draw_text_line(canvas, ctx, title, kResultTitleBox, TextRole::Heading,
                   {.color = is_good ? render::kGold : render::kBone,
                    .align = Align::Centre,
                    .lower_color = is_good ? render::kAmber : render::kRed});
}

std::string_view retry_text_id(const UiContext& ctx) {
    const Game& game = ctx.game;
    if (ctx.is_online() && !can_play_on(game)) return "online.to_lobby";
    if (game.mode != Mode::Campaign) return "ending.retry";
    return can_play_on(game) ? "ending.retry_map" : "ending.finish";
}

// A campaign's last words may be long, so they get a panel and all the room above the summary.
void draw_ending_message(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kLastWords{{kSummary.min.x, 72.0f}, {kSummary.max.x, kSummary.min.y - 3}};
    const std::string message = ending_message(ctx);
    const render::TextStyle style = aligned(kPlainText, Align::Centre);
    if (ctx.game.mode != Mode::Campaign || can_play_on(ctx.game)) {
        draw_text_block(canvas, ctx, message, kResultMessageBox, style);
        return;
    }
    constexpr Box kInside = inflated(kLastWords, -7.0f);
    const Paragraph bold = wrap_paragraph(canvas, message, size_of(kInside).x, FontFace::Bold);
    const float spare = std::floor((size_of(kInside).y - bold.size.y) / 2);
    const Vec2 trim{0.0f, std::max(0.0f, spare)};
    canvas.draw_nine_slice("panel", {kLastWords.min + trim, kLastWords.max - trim}, kTranslucent);
    if (spare < 0.0f) {
        draw_text_block(canvas, ctx, message, kInside, style);
    } else {
        draw_paragraph(canvas, bold, {kFrameCentre.x, kInside.min.y + spare + 2}, style);
    }
}

void draw_retry_hints(const Canvas& canvas, const UiContext& ctx, Vec2 centre) {
    if (ctx.is_guest()) {
        constexpr Box kWaiting{{-130.0f, -6.0f}, {30.0f, 6.0f}};
        constexpr float kHintWidth = 90.0f;
        const std::array hint{Hint{"pause", ctx.text("ending.menu")}};
        draw_text_line(canvas, ctx, ctx.text("online.waiting_for_host"),
                       translated(kWaiting, centre), TextRole::Body,
                       aligned(kPlainText, Align::Centre));
        draw_hints(canvas, ctx, hint, ctx.menu_device,
                   centre + Vec2{kWaiting.max.x + kHintWidth / 2, 0.0f}, kHintWidth);
        return;
    }
    const std::array hints{Hint{"retry", ctx.text(retry_text_id(ctx))},
                           Hint{"pause", ctx.text("ending.menu")}};
    draw_hints(canvas, ctx, hints, ctx.devices[ctx.own_player().index], centre,
               size_of(kSummary).x - 12);
}

std::vector<ShownGood> goods_lost_with_run(const UiContext& ctx) {
    std::vector<ShownGood> goods;
    if (outcome_of(ctx.game) != Outcome::Lost) return goods;
    for (const Player& player : ctx.scene().players) {
        const std::vector<ShownGood> own = shown_goods(ctx, player);
        goods.insert(goods.end(), own.begin(), own.end());
    }
    return goods;
}

// Draws the goods' icons, and what they would have sold for.
void draw_lost_goods(const Canvas& canvas, const UiContext& ctx, std::span<const ShownGood> goods,
                     const Box& inside) {
    constexpr float kIconSize = 16.0f;
    const Box caption{inside.min, inside.min + Vec2{92.0f, 8.0f}};
    const auto count = static_cast<float>(goods.size());
    const float pitch =
        std::min(kIconSize, (inside.max.x - caption.max.x - kIconSize) / std::max(1.0f, count - 1));

    Vec2 at{inside.max.x - kIconSize / 2 - pitch * (count - 1), centre_of(inside).y};
    std::int64_t worth = 0;
    for (const ShownGood& good : goods) {
        canvas.draw_centred(ctx.icon_of(good.item), at);
        at.x += pitch;
        worth += good.price;
    }
    draw_text_line(canvas, ctx, ctx.text("ending.goods_lost"), caption, TextRole::Body,
                   aligned(kMutedText, Align::Centre));
    draw_text_line(canvas, ctx, ctx.number(worth), translated(caption, {0.0f, 8.0f}),
                   TextRole::Label, aligned(kLossText, Align::Centre));
}

// Draws what the game earned, and any grave goods that it lost, above the summary.
void draw_summary_cards(const Canvas& canvas, const UiContext& ctx) {
    std::vector<ShownGood> goods;
    if (traits_of(ctx.game.mode).uses_bank) goods = goods_lost_with_run(ctx);
    const Box place = draw_earned_cards(canvas, ctx, kSummary, !goods.empty());
    if (!goods.empty()) draw_lost_goods(canvas, ctx, goods, place);
}

// Draws the nearest purchase under the summary, and beside it the nearest achievement.
void draw_summary_footer(const Canvas& canvas, const UiContext& ctx) {
    constexpr Vec2 kAside{size_of(kUnlockPanel).x / 2 + 1, 0.0f};
    const std::optional<Id<Achievement>> nearest = nearest_achievement(*ctx.menu_data, ctx.rules());
    const Box unlock = nearest ? translated(kUnlockPanel, Vec2{} - kAside) : kUnlockPanel;
    const Box panel = translated(kUnlockPanel, kAside);
    canvas.draw_nine_slice("panel", nearest ? combined(unlock, panel) : unlock);
    draw_next_unlock(canvas, ctx, inflated(unlock, -5.0f));
    if (nearest) draw_nearest_achievement(canvas, ctx, *nearest, inflated(panel, -5.0f));
}

void draw_summary(const Canvas& canvas, const UiContext& ctx) {
    constexpr float kRelicPitch = 17.0f;
    const Game& game = ctx.game;
    const bool won = outcome_of(game) == Outcome::Won;
    draw_result_title(canvas, ctx, ending_text(ctx, "title"), won);
    draw_ending_message(canvas, ctx);

    canvas.draw_nine_slice(won ? "panel.gold" : "panel", kSummary);
    const std::vector<SummaryStat> stats = summary_stats(ctx);
    const Vec2 cell{(size_of(kSummary).x - 10) / static_cast<float>(stats.size()), 11.0f};
    Vec2 corner = kSummary.min + Vec2{5.0f, 7.0f};
    for (const SummaryStat& entry : stats) {
        const Box box{corner, corner + cell};
        draw_text_line(canvas, ctx, ctx.text(entry.text_id), box, TextRole::Body,
                       aligned(kMutedText, Align::Centre));
        draw_text_line(canvas, ctx, entry.value, translated(box, {0.0f, cell.y}), TextRole::Label,
                       aligned(entry.is_loss ? kLossText : kGoldText, Align::Centre));
        corner.x += cell.x;
    }

    const auto relics = static_cast<float>(game.scene.relics.size());
    const float pitch = std::min(kRelicPitch, (size_of(kSummary).x - 20) / std::max(relics, 1.0f));
    Vec2 at{kFrameCentre.x - pitch * (relics - 1) / 2, kSummary.min.y + 41};
    for (const Relic& relic : game.scene.relics) {
        canvas.draw_centred(ctx.icon_of(relic.item), at);
        at.x += pitch;
    }
    const std::string seed =
        ctx.text("ending.seed",
                 {{"seed", std::to_string(game.seed)},
                  {"difficulty", display_name(ctx.rules(), "difficulty", game.run.difficulty)}});
    const float seed_top = kSummary.min.y + (relics > 0 ? 51.0f : 41.0f);
    draw_text_line(canvas, ctx, seed,
                   {{kSummary.min.x + 6, seed_top}, {kSummary.max.x - 6, seed_top + 10}},
                   TextRole::Body, aligned(kMutedText, Align::Centre));
    draw_retry_hints(canvas, ctx, {kFrameCentre.x, kSummary.max.y - 12});
    draw_summary_cards(canvas, ctx);
    // The savings in an online game are the host's.
    if (!traits_of(game.mode).uses_bank || ctx.is_guest()) return;
    draw_debt_bar(canvas, ctx, game.scene.savings, kDebtLine);
    draw_summary_footer(canvas, ctx);
}

std::string round_result_text(const UiContext& ctx) {
    const std::vector<Player>& players = ctx.scene().players;
    const auto winner = std::find_if(players.begin(), players.end(), std::mem_fn(&Player::alive));
    if (winner == players.end()) return ctx.text("arena.drawn");
    const bool is_over = outcome_of(ctx.game) != Outcome::Playing;
    return ctx.text(is_over ? "arena.match_won" : "arena.round_won",
                    {{"name", player_name(ctx, winner->index)}});
}

void draw_scoreboard(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kBoard{{100.0f, 84.0f}, {380.0f, 196.0f}};
    constexpr std::int32_t kMaxShown = 5;
    const std::vector<Player>& players = ctx.scene().players;
    draw_result_title(canvas, ctx, round_result_text(ctx), true);
    canvas.draw_nine_slice("panel", kBoard);

    const float column = (size_of(kBoard).x - 10) / static_cast<float>(players.size());
    for (const Player& player : players) {
        const ArenaScore& score = ctx.game.run.scores[player.index];
        const float middle = kBoard.min.x + 5 + column * (static_cast<float>(player.index) + 0.5f);
        const auto row = [&](float y_offset) {
            return box_around({middle, kBoard.min.y + y_offset}, {column / 2, 5.0f});
        };
        draw_text_line(canvas, ctx, player_name(ctx, player.index), row(12.0f), TextRole::Label,
                       aligned(player.alive() ? kGoldText : kPlainText, Align::Centre));
        canvas.draw(
            portrait_pose(player.character, player.index, "idle", ctx.render_state.time_ms()),
            {middle, kBoard.min.y + 58});

        const std::int32_t needed =
            std::min(game_mode(ctx.game.mode).rounds_to_win(ctx.rules()), kMaxShown);
        for (std::int32_t round = 0; round < needed; ++round) {
            const float x_offset =
                12.0f * (static_cast<float>(round) - static_cast<float>(needed - 1) / 2);
            const bool is_won = round < score.rounds;
            canvas.draw({.sprite = "crown",
                         .tint = is_won ? Color{} : render::kSlate,
                         .silhouette = !is_won},
                        {middle + x_offset, kBoard.min.y + 69});
        }
        draw_text_line(canvas, ctx, ctx.text_with_count("arena.slain", score.slain), row(83.0f),
                       TextRole::Body, aligned(kMutedText, Align::Centre));
    }
    if (outcome_of(ctx.game) != Outcome::Playing)
        draw_retry_hints(canvas, ctx, {kFrameCentre.x, kBoard.max.y - 12});
}

}  // namespace

std::int32_t ticks_since_end(const Scene& scene) {
    return scene.tick - scene.ended_at.value_or(scene.tick);
}

bool can_play_on(const Game& game) {
    return outcome_of(game) == Outcome::Playing ||
           (game.mode == Mode::Campaign && outcome_of(game) == Outcome::Lost);
}

bool shows_epilogue(const Game& game) {
    return traits_of(game.mode).has_epilogue && outcome_of(game) == Outcome::Won;
}

bool shows_summary(const UiContext& ctx) {
    return outcome_of(ctx.game) != Outcome::Playing &&
           traits_of(ctx.game.mode).level_flow != LevelFlow::Rounds &&
           ticks_since_end(ctx.scene()) >= kEndingDelayTicks;
}

void draw_ending(const Canvas& canvas, const UiContext& ctx) {
    const std::int32_t age = ticks_since_end(ctx.scene());
    const float fade = std::min(1.0f, fraction(age, kEndingDelayTicks));
    const bool has_rounds = traits_of(ctx.game.mode).level_flow == LevelFlow::Rounds;
    if (outcome_of(ctx.game) == Outcome::Playing && !has_rounds) {
        dim_frame(canvas, fade);
        return;
    }
    if (shows_epilogue(ctx.game)) draw_epilogue_scene(canvas, ctx);
    dim_frame(canvas, fade / 2);
    if (age < kEndingDelayTicks) return;
    if (has_rounds) {
        draw_scoreboard(canvas, ctx);
    } else {
        draw_summary(canvas, ctx);
    }
}

}  // namespace gg::ui
