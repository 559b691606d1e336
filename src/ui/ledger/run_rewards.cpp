#include "ui/ledger/run_rewards.hpp"

#include "ui/ledger/achievement_info.hpp"
#include "ui/ledger/paper.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kRewardRowHeight = 17.0f;
constexpr float kRewardInset = 4.0f;
constexpr std::size_t kCardsPerRow = 2;
constexpr std::size_t kMaxRewardCards = 3 * kCardsPerRow;

// The panel stands on `summary`. With one card it is half as wide.
Box reward_panel(std::size_t count, const Box& summary) {
    const std::size_t rows = (count + kCardsPerRow - 1) / kCardsPerRow;
    const float trim = count == 1 ? std::floor(size_of(summary).x / 4) : 0.0f;
    return {{summary.min.x + trim,
             summary.min.y - kRewardRowHeight * static_cast<float>(rows) - 2 * kRewardInset},
            {summary.max.x - trim, summary.min.y}};
}

Box reward_card_box(std::size_t index, std::size_t count, const Box& summary) {
    const Box inside = inflated(reward_panel(count, summary), -kRewardInset);
    const Vec2 size{size_of(inside).x / static_cast<float>(std::min(count, kCardsPerRow)),
                    kRewardRowHeight};
    const std::size_t row = index / kCardsPerRow;
    const Vec2 corner = inside.min + Vec2{size.x * static_cast<float>(index % kCardsPerRow),
                                          size.y * static_cast<float>(row)};
    return {corner, corner + size};
}

std::string reward_name(const Rules& rules, Id<Achievement> id) {
    const std::optional<AchievementReward>& reward = rules.achievements[id].reward;
    return reward ? reward_text(*reward, rules) : rules.strings.get("reward.none");
}

void draw_earned_card(const Canvas& canvas, const UiContext& ctx, Id<Achievement> id,
                      const Box& card) {
    const Box text{card.min + Vec2{22.0f, 1.0f}, card.max};
    canvas.draw_centred(achievement_icon(ctx.rules(), id), {card.min.x + 10, centre_of(card).y});
    draw_text_line(canvas, ctx, achievement_name(ctx.rules(), id), band_of(text, 0.0f, 7.0f),
                   TextRole::Body, kGoldText);
    draw_text_line(canvas, ctx, reward_name(ctx.rules(), id), band_of(text, 8.0f, 7.0f),
                   TextRole::Body, kPlainText);
}

}  // namespace

Box draw_earned_cards(const Canvas& canvas, const UiContext& ctx, const Box& summary,
                      bool keeps_place) {
    std::vector<Id<Achievement>> earned;
    for (const std::string& name : ctx.menu_data->earned_in_game) {
        if (const auto id = ctx.rules().achievements.find(name)) earned.push_back(*id);
    }
    const std::size_t kept = keeps_place ? 1 : 0;
    const std::size_t cards = std::min(earned.size(), kMaxRewardCards - kept);
    if (cards + kept > 0) canvas.draw_nine_slice("panel.gold", reward_panel(cards + kept, summary));
    for (std::size_t index = 0; index < cards; ++index) {
        const Box card = reward_card_box(index, cards + kept, summary);
        if (index + 1 < cards || cards == earned.size()) {
            draw_earned_card(canvas, ctx, earned[index], card);
            continue;
        }
        const auto more = static_cast<std::int64_t>(earned.size() - index);
        draw_text_block(canvas, ctx, ctx.text_with_count("reward.more", more), card,
                        aligned(kGoldText, Align::Centre));
    }
    return keeps_place ? reward_card_box(cards, cards + 1, summary) : Box{};
}

void draw_nearest_achievement(const Canvas& canvas, const UiContext& ctx, Id<Achievement> id,
                              const Box& box) {
    const Rules& rules = ctx.rules();
    const float side = size_of(box).y;
    const Box tile{box.min, box.min + Vec2{side, side}};
    draw_icon_tile(canvas, tile);
    canvas.draw_centred(achievement_icon(rules, id), centre_of(tile));

    const Box text{{tile.max.x + 5, box.min.y}, box.max};
    const Box bottom = band_of(text, side / 2, side / 2);
    const float split = std::floor(std::lerp(text.min.x, text.max.x, 0.3f));
    const GoalProgress progress =
        achievement_progress(ctx.menu_data->records, rules, id).value_or(GoalProgress{});
    draw_text_line(canvas, ctx, description_of(rules, "achievement", rules.achievements.name(id)),
                   band_of(text, 0.0f, side / 2), TextRole::Body, kPlainText);
    draw_bar(canvas, {bottom.min + Vec2{0.0f, 2.0f}, {split, bottom.max.y - 3}}, progress.ratio(),
             render::kGold);
    draw_text_line(canvas, ctx, reward_name(rules, id), {{split + 4, bottom.min.y}, bottom.max},
                   TextRole::Body, kMutedText);
}

}  // namespace gg::ui
