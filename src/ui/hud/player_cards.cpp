#include "ui/hud/player_cards.hpp"

#include "sim/loot/bag.hpp"
#include "sim/players/guns.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/hud/goods_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/vitals.hpp"
#include "ui/online/online_hud.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Vec2 kCardSize{118.0f, 40.0f};
constexpr float kCardNameHeight = 7.0f;

Box card_box(const Scene& scene, const Player& player) {
    const auto column = std::count_if(scene.players.begin(), scene.players.begin() + player.index,
                                      std::not_fn(&Player::absent));
    const float pitch = render::kFrameSize.x / static_cast<float>(players_in_level(scene));
    const Vec2 corner =
        render::snapped({pitch * (static_cast<float>(column) + 0.5f) - kCardSize.x / 2,
                         render::kFrameSize.y - kCardSize.y - 1});
    return {corner, corner + kCardSize};
}

// The grave goods stand beside the card if there is room, and otherwise on its top edge.
Vec2 goods_corner(const UiContext& ctx, const Player& player, const Box& card) {
    const float room =
        (render::kFrameSize.x / static_cast<float>(players_in_level(ctx.scene())) - kCardSize.x) /
        2;
    const float width = size_of(goods_area(ctx, player, {}).value_or(Box{})).x;
    return width <= room ? card.max + Vec2{width, 0.0f} : Vec2{card.max.x - 2, card.min.y + 1};
}

// Draws the rounds, clips, potions and grenades in one row. What has run out is dimmed.
void draw_supplies(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner) {
    constexpr float kPitch = 22.0f;
    constexpr std::int32_t kMaxShown = 999;
    const auto draw_supply = [&](const std::string& sprite, std::int32_t count) {
        canvas.draw_centred(
            {.sprite = sprite, .tint = render::with_opacity({}, count > 0 ? 1.0f : 0.45f)},
            corner + Vec2{3.5f, 4.0f});
        canvas.draw_text(std::to_string(std::min(count, kMaxShown)), corner + Vec2{9.0f, 2.0f},
                         {.color = count > 0 ? render::kBone : render::kStone});
        corner.x += kPitch;
    };
    const auto& supplies = ctx.rules().tuning.supplies;
    const std::optional<Stack>& gun = player.weapon();
    draw_supply(gun ? weapon_kind(ctx.rules(), gun->item).round_sprite : "round",
                gun ? gun->data.rounds : 0);
    draw_supply("small.clip", count_in_bag(player.bag, supplies.clip));
    draw_supply("small.potion", count_in_bag(player.bag, supplies.potion));
    draw_supply("small.grenade", count_in_bag(player.bag, supplies.grenade));
}

void draw_player_card(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    constexpr std::int32_t kMaxCrowns = 5;
    constexpr float kLeft = 26.0f;
    constexpr float kMaxNameWidth = 64.0f;
    const Box card = card_box(ctx.scene(), player);
    const Vec2 corner = card.min;
    const Vec2 goods = goods_corner(ctx, player, card);
    draw_goods(canvas, ctx, player, goods);
    const Canvas::Fade fade = fade_over_action(canvas, ctx, card);
    canvas.draw_nine_slice("panel", card, kTranslucent);
    canvas.draw(portrait_pose(player.character, player.index, "idle", 0.0f),
                corner + Vec2{14.0f, 36.0f});
    const Vec2 name_at = corner + Vec2{3.0f, 1 - kCardNameHeight};
    const float name_width =
        canvas.draw_text(shortened(canvas, player_name(ctx, player.index), kMaxNameWidth), name_at,
                         {.color = render::kWhite});
    draw_seat_connection(canvas, ctx, player.index, name_at + Vec2{name_width + 4, 0.0f});
    const std::int32_t crowns = std::min(ctx.game.run.scores[player.index].rounds, kMaxCrowns);
    const float crowns_y =
        std::min(card.min.y, goods_area(ctx, player, goods).value_or(card).min.y) - 3;
    for (std::int32_t won = 0; won < crowns; ++won)
        canvas.draw({"crown"}, {card.max.x - 8 - 11.0f * static_cast<float>(won), crowns_y});

    draw_health(canvas, ctx, player, corner + Vec2{kLeft, 3.0f}, kCardSize.x - kLeft - 3);
    draw_wallet(canvas, ctx, player, corner + Vec2{kLeft + 5, 17.0f});
    draw_supplies(canvas, ctx, player, corner + Vec2{kLeft + 1, 28.0f});
    if (player.powerup.count > 0) {
        canvas.draw_centred(ctx.icon_of(player.powerup), corner + Vec2{100.0f, 21.0f});
        canvas.draw_text(std::to_string(player.powerup.count), corner + Vec2{114.0f, 20.0f},
                         {.color = render::kWhite, .align = Align::Right});
    }
}

}  // namespace

void draw_player_cards(const Canvas& canvas, const UiContext& ctx) {
    for (const Player& player : ctx.scene().players) {
        if (!player.absent()) draw_player_card(canvas, ctx, player);
    }
}

void add_player_card_areas(const UiContext& ctx, std::vector<Box>& areas) {
    for (const Player& player : ctx.scene().players) {
        if (player.absent()) continue;
        Box card = card_box(ctx.scene(), player);
        if (const std::optional<Box> goods =
                goods_area(ctx, player, goods_corner(ctx, player, card)))
            areas.push_back(*goods);
        card.min.y -= kCardNameHeight;
        areas.push_back(card);
    }
}

}  // namespace gg::ui
