#include "ui/ledger/fence_remarks.hpp"

#include <fmt/format.h>

#include "sim/players/interaction.hpp"
#include "sim/runs/unlocks.hpp"
#include "ui/ledger/paper.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

std::vector<std::string> remark_topics(const Savings& savings, const Rules& rules) {
    constexpr std::int64_t kLittleGold = 100;
    constexpr std::int64_t kMuchGold = 1500;
    if (!savings.last_run) return {"welcome"};
    const LastRun& last = *savings.last_run;
    if (last.won)
        return {debt_of(savings, rules).left() > 0 ? "won" : "won_debt_free", "won_with_gold"};

    std::vector<std::string> topics{"job." + last.job, "killer." + last.killer};
    if (!last.cause) topics.emplace_back("dawn");
    if (last.cause && last.killer.empty())
        topics.push_back(fmt::format("cause.{}", name_in(kCauseNames, *last.cause)));
    if (last.was_cursed) topics.emplace_back("cursed");
    if (last.gold_lost >= kMuchGold) topics.emplace_back("lost_much");
    if (last.gold_lost < kLittleGold) topics.emplace_back("lost_little");
    if (last.grave_gold > 0) topics.emplace_back("grave");
    if (last.night == 1) topics.emplace_back("first_night");
    return topics;
}

// The remark would cover that player's prompt.
bool is_anyone_prompted(const UiContext& ctx) {
    const std::vector<Player>& players = ctx.scene().players;
    return std::any_of(players.begin(), players.end(), [&](const Player& player) {
        return player.alive() && ctx.is_local(player.index) &&
               find_interactable(ctx.scene(), ctx.render_state.context, player);
    });
}

}  // namespace

std::string fence_remark(const Savings& savings, const Rules& rules, std::uint64_t seed) {
    std::vector<std::string> ids;
    for (const std::string& topic : remark_topics(savings, rules)) {
        for (int number = 1;; ++number) {
            std::string id = fmt::format("fence.{}.{}", topic, number);
            if (!rules.strings.has(id)) break;
            ids.push_back(std::move(id));
        }
    }
    const LastRun last = savings.last_run.value_or(LastRun{});
    const std::uint64_t pick = seed + static_cast<std::uint64_t>(last.number);
    return rules.strings.get(ids.empty() ? "fence.other" : ids[pick % ids.size()],
                             {{"lost", std::to_string(last.gold_lost)},
                              {"banked", std::to_string(last.banked)},
                              {"night", std::to_string(last.night)}});
}

void draw_fence_remark(const Canvas& canvas, const UiContext& ctx) {
    constexpr std::int32_t kUnaskedTicks = 8 * kTicksPerSecond;
    constexpr float kEarshot = 36.0f;
    constexpr Vec2 kFromFence{24.0f, -28.0f};
    constexpr Vec2 kInset{7.0f, 7.0f};
    const Scene& scene = ctx.scene();
    if (scene.traders.empty() || !is_lodge(scene) || is_anyone_prompted(ctx)) return;
    const Vec2 fence = scene.traders.front();
    const Player* const listener = nearest_player(
        scene, fence, kEarshot, [&](const Player& player) { return ctx.is_local(player.index); });
    if (!listener && (!scene.savings.last_run || scene.tick > kUnaskedTicks)) return;

    const Paragraph words =
        wrap_paragraph(canvas, fence_remark(scene.savings, ctx.rules(), ctx.game.seed),
                       ctx.large_text() ? 170.0f : 116.0f, body_face(ctx));
    const Vec2 size = words.size + kInset * 2 - Vec2{0.0f, 3.0f};
    // It goes above a listener, who would otherwise stand under it.
    const Vec2 corner =
        ctx.world_to_frame(fence) + (listener ? Vec2{-8.0f, -44.0f - size.y} : kFromFence);
    canvas.draw_nine_slice("ledger.page", {corner, corner + size});
    if (listener) {
        canvas.draw({"speech_tail.down"}, corner + Vec2{12.0f, size.y});
    } else {
        canvas.draw({"speech_tail.left"}, corner + Vec2{0.0f, 8.0f});
    }
    draw_paragraph(canvas, words, corner + kInset, kInkText);
}

}  // namespace gg::ui
