#include "ui/hud/tips.hpp"

#include "core/overloaded.hpp"
#include "sim/jobs/stealth.hpp"
#include "sim/loot/gold.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/seats.hpp"
#include "sim/world/night.hpp"
#include "ui/hud/adventure.hpp"
#include "ui/run/announcements.hpp"

namespace gg::ui {
namespace {

constexpr float kTipEnemyRange = 130.0f;  // the slowest piece of a fan flies this far
constexpr float kTipGraveRange = 72.0f;
constexpr float kTipGateRange = 120.0f;
constexpr std::int64_t kGoldWorthFetching = 5;

// A tip ages by this much on each tick of walking, and by 1 in a fight, which leaves less time for
// reading.
constexpr std::int32_t kCalmAgeRate = 3;

bool is_job_tip(Tip tip) {
    return tip >= Tip::Coffin && tip <= Tip::Sneak;
}

bool is_lesson(Tip tip) {
    return (tip >= Tip::Throw && tip <= Tip::Heap) || tip == Tip::Goal;
}

// A lesson stays longer, because doing what it asks is the usual way to retire it.
std::int32_t tip_lifetime(Tip tip) {
    constexpr std::int32_t kFactTicks = 5 * kTicksPerSecond;
    constexpr std::int32_t kLessonTicks = 20 * kTicksPerSecond;
    if (tip == Tip::Profit) return kCalmAgeRate * kFactTicks / 2;  // it is one short line
    return kCalmAgeRate * (is_lesson(tip) ? kLessonTicks : kFactTicks);
}

// The scene has the host's savings, so a guest goes by their own.
bool starts_with_no_savings(const UiContext& ctx) {
    const Savings& savings = ctx.is_guest() ? ctx.menu_data->savings : ctx.scene().savings;
    return traits_of(ctx.game.mode).uses_bank && (ctx.game.night == 1 || ctx.is_guest()) &&
           savings.bank == 0 && savings.unlocked.empty();
}

const Player* find_learner(const UiContext& ctx) {
    for (const Player& player : ctx.scene().players) {
        if (is_human_playing(ctx.game, player.index) && !ctx.has_bot[player.index] &&
            ctx.is_local(player.index))
            return &player;
    }
    return nullptr;
}

// A wall would stop the volley, so an enemy behind one is no reason to heap gold.
bool sees_enemy(const UiContext& ctx, const Player& player) {
    const Pool<Enemy>& enemies = ctx.scene().enemies;
    return std::any_of(enemies.begin(), enemies.end(), [&](const Enemy& enemy) {
        return within(enemy.position, player.position, kTipEnemyRange) &&
               !ctx.rules().enemies[enemy.kind].disguised &&
               ctx.render_state.context.terrain.walls.is_line_clear(player.position,
                                                                    enemy.position);
    });
}

bool is_hunted(const Scene& scene, const Player& player) {
    return std::any_of(scene.enemies.begin(), scene.enemies.end(), [&](const Enemy& enemy) {
        return !enemy.is_unaware() && within(enemy.position, player.position, kTipEnemyRange);
    });
}

bool is_near_grave(const Scene& scene, const Player& player, GraveState state) {
    return std::any_of(scene.graves.begin(), scene.graves.end(), [&](const Grave& grave) {
        return grave.state == state && within(grave.position, player.position, kTipGraveRange);
    });
}

bool is_near_open_gate(const Scene& scene, const Player& player) {
    return std::any_of(scene.exits.begin(), scene.exits.end(), [&](const Exit& exit) {
        return is_way_out(exit) && within(centre_of(exit.area), player.position, kTipGateRange);
    });
}

bool has_gold_to_fetch(const UiContext& ctx, const Player& player) {
    const float reach = ctx.rules().tuning.lodestone.reach;
    std::int64_t gold = 0;
    for_each_loot(ctx.scene(), [&](const Loot& loot) {
        if (!loot.placed_by_level && !loot.on_shovel() &&
            within(loot.position, player.position, reach))
            gold += gold_value(loot.stack, ctx.rules());
    });
    return gold >= kGoldWorthFetching;
}

// Returns true if the profile has finished a job with the objective that tonight's has.
bool knows_objective(const UiContext& ctx) {
    const Rules& rules = ctx.rules();
    const std::optional<ActiveJob>& job = ctx.scene().job;
    const std::vector<JobId> ids = rules.jobs.ids();
    return job && std::any_of(ids.begin(), ids.end(), [&](JobId id) {
               return rules.jobs[id].objective.index() ==
                          rules.jobs[job->offer.job].objective.index() &&
                      stat_value(ctx.menu_data->records.stats, Statistic::Jobs,
                                 rules.jobs.name(id)) > 0;
           });
}

// The coffin and the key are explained once they are near, and sneaking from the start.
bool job_tip_applies(Tip tip, const UiContext& ctx, const Player& player) {
    constexpr float kObjectiveRange = 200.0f;
    const Scene& scene = ctx.scene();
    if (tip == Tip::Sneak) return is_sneaking(scene, ctx.rules());
    const std::optional<Vec2> objective = objective_position(scene, ctx.rules(), player.position);
    if (!objective || !within(*objective, player.position, kObjectiveRange)) return false;
    const auto* const key = active_objective<KeyObjective>(scene, ctx.rules());
    return tip == Tip::Coffin ? !key : key && scene.loot[key->key.index].size() == 0;
}

// The wallet's pieces are at least coins, so this is true if holding on would make a fan.
bool can_reach_fan(const Player& player, const Tuning& tuning) {
    return player.coins + player.pile.pieces >= tuning.fan.pieces;
}

std::int32_t tip_age_rate(const Scene& scene, const Player& player) {
    constexpr float kStillSpeed = 0.1f;
    if (is_hunted(scene, player)) return 1;
    return length(player.velocity) > kStillSpeed ? kCalmAgeRate : 0;
}

}  // namespace

void Tips::note_swing(const ShovelSwung& swing) {
    constexpr std::int32_t kSettleTicks = 30;
    if (swing.launched == 0) return;
    last_tier_ = swing.tier;
    settle_ticks_ = kSettleTicks;
    progress(Tip::Recall).triggered = true;
}

void Tips::note_killing_volley() {
    ++killing_volleys_;
    progress(Tip::Worth).triggered = true;
    if (last_tier_ == VolleyTier::Plain) return;
    for (const Tip tip : {Tip::Heap, Tip::KeepHolding, Tip::Throw}) progress(tip).retired = true;
}

void Tips::note_event(const Event& event) {
    constexpr std::int32_t kLearntBats = 2;
    std::visit(Overloaded{[&](const ShovelSwung& swing) {
                              if (swing.player == player_) note_swing(swing);
                          },
                          [&](const RallyRaised& rally) {
                              if (rally.player == player_) note_killing_volley();
                          },
                          [&](const PileSpilled& spill) {
                              if (spill.player == player_) progress(Tip::Spill).triggered = true;
                          },
                          [&](const CoffinBatted&) {
                              if (++coffin_bats_ >= kLearntBats)
                                  progress(Tip::Coffin).retired = true;
                          },
                          [&](const GraveOpened&) { progress(Tip::Dig).retired = true; },
                          [&](const GraveFilled&) { progress(Tip::OpenGrave).retired = true; },
                          [](const auto&) {}},
               event);
}

// The lesson ends when the player lets go, so that its tip does not vanish in the middle of a pull.
void Tips::note_recall(const Scene& scene, const Player& player) {
    constexpr std::int32_t kLearntRecallTicks = 15;
    if (player.recalling) {
        if (scene.loot_is_recalled) ++recall_ticks_;
        if (player.gathering() && recall_ticks_ >= kLearntRecallTicks)
            progress(Tip::Catch).retired = true;
        return;
    }
    if (std::exchange(recall_ticks_, 0) < kLearntRecallTicks) return;
    progress(Tip::Recall).retired = true;
    if (progress(Tip::Worth).triggered) progress(Tip::Worth).retired = true;
}

void Tips::note_sneaking(const Player& player) {
    constexpr std::int32_t kLearntSneakTicks = 2 * kTicksPerSecond;
    if (current_ == Tip::Sneak && player.controls.holds_or_presses(Button::Walk) &&
        ++sneak_ticks_ >= kLearntSneakTicks)
        progress(Tip::Sneak).retired = true;
}

// A tip about a throw or a spill does not follow the player into the next level.
void Tips::note_stop(std::int32_t stop) {
    if (std::exchange(stop_, stop) == stop) return;
    for (TipProgress& tip : progress_) tip.triggered = false;
}

void Tips::note_goods(const Player& player) {
    for (const Stack& slot : player.goods) {
        if (slot.count > 0 && !good_) good_ = slot.item;
    }
}

bool Tips::applies(Tip tip, const UiContext& ctx, const Player& player) const {
    constexpr float kNoticeableDanger = 3.0f;
    constexpr std::int32_t kDawnTipTicks = 90 * kTicksPerSecond;
    const Scene& scene = ctx.scene();
    const Tuning& tuning = ctx.rules().tuning;
    const bool is_night = scene.modifiers.quota > 0 || scene.job;
    if (is_new_player_ != true && !is_job_tip(tip)) return false;
    switch (tip) {
        case Tip::Dawn:
            return is_night && ticks_to_dawn(scene).value_or(kDawnTipTicks) < kDawnTipTicks;
        case Tip::Spill:
        case Tip::Worth:
            return is_night && progress(tip).triggered;
        case Tip::Throw:
            return is_night && player.pile.pieces >= tuning.fan.pieces;
        case Tip::KeepHolding:
            return is_night && player.pile.drawn > 0 && can_reach_fan(player, tuning);
        case Tip::Recall:
            return progress(tip).triggered && settle_ticks_ == 0 && has_gold_to_fetch(ctx, player);
        case Tip::Heap:
            return can_reach_fan(player, tuning) && sees_enemy(ctx, player);
        case Tip::Coffin:
        case Tip::Key:
        case Tip::Sneak:
            return job_tip_applies(tip, ctx, player) && !knows_objective(ctx);
        case Tip::LeftBehind:
            return is_night && is_near_open_gate(scene, player) && has_gold_to_fetch(ctx, player);
        case Tip::Gate:
            return is_night && has_way_out(scene);
        case Tip::Good:
            return good_.has_value();
        case Tip::Kept:
            return is_night && ctx.game.night > 1 && scene.gold_at_start > 0;
        case Tip::Dig:
            return is_near_grave(scene, player, GraveState::Intact) && !is_hunted(scene, player);
        case Tip::Profit:
            return progress(Tip::Worth).retired && scene.volley_stats.earned > 0;
        case Tip::Rally:
            return is_night && killing_volleys_ >= 2;
        case Tip::OpenGrave:
            return is_near_grave(scene, player, GraveState::Open);
        case Tip::Quota:
            return scene.modifiers.quota > 0 && !scene.gate_opened_at;
        case Tip::Catch:
            return is_night && killing_volleys_ >= 3;
        case Tip::Danger:
            return is_night && danger(scene, tuning) >= kNoticeableDanger;
        case Tip::Goal:
            return ctx.game.run.stop == 0;
    }
    return false;
}

std::optional<Tip> Tips::choose(const UiContext& ctx, const Player& player) const {
    const Scene& scene = ctx.scene();
    if (!player.alive() || scene.outcome != Outcome::Playing || living_boss(scene, ctx.rules()))
        return std::nullopt;
    // Two panels at once would hide too much, so only dawn is worth a second.
    const bool is_announcing = announcement_area(ctx).has_value();
    for (std::size_t index = 0; index < progress_.size(); ++index) {
        const auto tip = static_cast<Tip>(index);
        if (progress(tip).retired || !applies(tip, ctx, player)) continue;
        if (is_announcing && tip != Tip::Dawn) return std::nullopt;
        // One remark does not interrupt another, or neither would be read.
        const bool must_wait = tip >= Tip::Profit && current_ > tip &&
                               !progress(*current_).retired && applies(*current_, ctx, player);
        return must_wait ? current_ : tip;
    }
    return std::nullopt;
}

void Tips::show(std::optional<Tip> tip) {
    constexpr std::int32_t kReadTicks = 3 * kTicksPerSecond;
    const std::optional<Tip> last = std::exchange(current_, tip);
    if (last && last != tip && !is_lesson(*last) && progress(*last).shown_ticks >= kReadTicks)
        progress(*last).retired = true;
    if (tip) ++progress(*tip).shown_ticks;
}

void Tips::after_tick(const Events& events, const UiContext& ctx) {
    if (!is_new_player_) is_new_player_ = starts_with_no_savings(ctx);
    const Player* const player = *is_new_player_ || ctx.scene().job ? find_learner(ctx) : nullptr;
    if (!player) {
        current_.reset();
        return;
    }
    player_ = player->index;
    note_stop(ctx.game.run.stop);
    for (const Event& event : events) note_event(event);
    note_recall(ctx.scene(), *player);
    note_sneaking(*player);
    note_goods(*player);
    count_down(settle_ticks_);

    // The tip that asked for a volley stays until the volley shows what comes next.
    const bool awaits_volley = settle_ticks_ > 0 && !progress(Tip::Worth).triggered;
    if (awaits_volley && (current_ == Tip::Throw || current_ == Tip::KeepHolding)) return;
    show(choose(ctx, *player));
    if (!current_) return;
    TipProgress& shown = progress(*current_);
    shown.age += tip_age_rate(ctx.scene(), *player);
    if (shown.age >= tip_lifetime(*current_)) shown.retired = true;
}

}  // namespace gg::ui
