#include "ui/ledger/run_rewards.hpp"

#include "ui/ledger/achievement_info.hpp"
#include "ui/ledger/paper.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Vec2 kRewardCardSize{153.0f, 26.0f};
constexpr std::size_t kCardsPerRow = 3;
constexpr std::size_t kMaxRewardCards = 2 * kCardsPerRow;

Box reward_card_box(std::size_t index, std::size_t count, Vec2 bottom_centre) {
    constexpr Vec2 kPitch = kRewardCardSize + Vec2{1.0f, 1.0f};
    const std::size_t row = index / kCardsPerRow;
    const std::size_t rows = (count + kCardsPerRow - 1) / kCardsPerRow;
    const auto in_row = static_cast<float>(std::min(kCardsPerRow, count - row * kCardsPerRow));
    const Vec2 cell{static_cast<float>(index % kCardsPerRow) - in_row / 2,
                    -static_cast<float>(rows - row)};
    const Vec2 corner = render::snapped(bottom_centre + Vec2{cell.x * kPitch.x, cell.y * kPitch.y});
    return {corner, corner + kRewardCardSize};
}

std::string reward_name(const Rules& rules, Id<Achievement> id) {
    const std::optional<AchievementReward>& reward = rules.achievements[id].reward;
    return reward ? reward_text(*reward, rules) : rules.strings.get("reward.none");
}

void draw_earned_card(const Canvas& canvas, const UiContext& ctx, Id<Achievement> id,
                      const Box& card) {
    const Box text{card.min + Vec2{24.0f, 4.0f}, card.max - Vec2{3.0f, 4.0f}};
    canvas.draw_nine_slice("panel.gold", card);
    canvas.draw_centred(achievement_icon(ctx.rules(), id), {card.min.x + 13, centre_of(card).y});
    draw_text_line(canvas, ctx, achievement_name(ctx.rules(), id), band_of(text, 0.0f, 9.0f),
                   TextRole::Body, kGoldText);
    draw_text_line(canvas, ctx, reward_name(ctx.rules(), id), band_of(text, 9.0f, 9.0f),
                   TextRole::Body, kPlainText);
}

}  // namespace

Box draw_earned_cards(const Canvas& canvas, const UiContext& ctx, Vec2 bottom_centre,
                      bool keeps_place) {
    std::vector<Id<Achievement>> earned;
    for (const std::string& name : ctx.menu_data->earned_in_game) {
        if (const auto id = ctx.rules().achievements.find(name)) earned.push_back(*id);
    }
    const std::size_t kept = keeps_place ? 1 : 0;
    const std::size_t cards = std::min(earned.size(), kMaxRewardCards - kept);
    for (std::size_t index = 0; index < cards; ++index) {
        const Box card = reward_card_box(index, cards + kept, bottom_centre);
        if (index + 1 < cards || cards == earned.size()) {
            draw_earned_card(canvas, ctx, earned[index], card);
            continue;
        }
        canvas.draw_nine_slice("panel.gold", card);
        const auto more = static_cast<std::int64_t>(earned.size() - index);
        draw_text_block(canvas, ctx, ctx.text_with_count("reward.more", more),
                        inflated(card, -4.0f), aligned(kGoldText, Align::Centre));
    }
    return keeps_place ? reward_card_box(cards, cards + 1, bottom_centre) : Box{};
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
