#include "ui/online/online_hud.hpp"

#include "ui/hud/hud.hpp"
#include "ui/online/online_text.hpp"
#include "ui/run/relic_hud.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kAllyRowWidth = 78.0f;
constexpr float kAllyRowHeight = 18.0f;
constexpr float kOnlineNoticeWidth = 112.0f;

struct AllyRow {
    const Player* player;
    Box box;
};

struct OnlineNotice {
    std::string text;
    const char* icon;
    Box box{};
};

struct OnlineColumn {
    std::vector<AllyRow> allies;
    std::vector<OnlineNotice> notices;
};

std::vector<OnlineNotice> online_notices(const UiContext& ctx) {
    std::vector<OnlineNotice> notices;
    const PlayerIndex viewed = ctx.viewed_player().index;
    if (!ctx.is_local(viewed))
        notices.push_back(
            {ctx.text("online.hud.watching", {{"name", player_name(ctx, viewed)}}), "eye"});
    if (const std::optional<std::string> asking = asks_to_join_text(ctx))
        notices.push_back({*asking, "star"});
    if (ctx.online->is_lagging) notices.push_back({ctx.text("online.hud.lagging"), "unplugged"});
    return notices;
}

OnlineColumn lay_out_online_column(const UiContext& ctx) {
    constexpr float kLeft = 5.0f;
    OnlineColumn column;
    if (!ctx.is_online()) return column;
    const bool has_vitals = ctx.has_one_local_player();
    const std::optional<Box> relics = relic_hud_area(ctx);
    float y = std::max(has_vitals ? 35.0f : 27.0f, relics ? relics->max.y + 2 : 0.0f);
    const auto next_box = [&](Vec2 size) {
        const Vec2 corner{kLeft, std::exchange(y, y + size.y + 1)};
        return Box{corner, corner + size};
    };
    for (const Player& player : ctx.scene().players) {
        if (has_vitals && !player.absent() && !ctx.is_local(player.index))
            column.allies.push_back({&player, next_box({kAllyRowWidth, kAllyRowHeight})});
    }
    column.notices = online_notices(ctx);
    for (OnlineNotice& notice : column.notices)
        notice.box = next_box({kOnlineNoticeWidth, 2 * line_height(body_face(ctx)) + 7});
    return column;
}

// Returns null for a local seat and for one of the arena's bots.
const net::Member* remote_owner(const UiContext& ctx, PlayerIndex seat) {
    return ctx.is_online() && !ctx.is_local(seat) ? ctx.online->roster.owner_of(seat) : nullptr;
}

// Pings are measured to the host, so the host's row shows this machine's.
std::int32_t shown_ping(const net::Member& member, const OnlineView& view) {
    const net::Member* const self = view.roster.find(view.member);
    return member.id == kHostMachine && self ? self->ping_ms : member.ping_ms;
}

// Draws a crown for each round of the arena that the seat has won.
void draw_rounds_won(const Canvas& canvas, const UiContext& ctx, PlayerIndex seat, Vec2 first) {
    constexpr std::int32_t kMaxCrowns = 5;
    for (std::int32_t won = 0; won < std::min(ctx.game.run.scores[seat].rounds, kMaxCrowns); ++won)
        canvas.draw({"crown"}, first + Vec2{11.0f * static_cast<float>(won), 0.0f});
}

void draw_ally_row(const Canvas& canvas, const UiContext& ctx, const AllyRow& row) {
    constexpr float kBarWidth = 36.0f;
    const Player& player = *row.player;
    const Box& box = row.box;
    const Color color = render::kSeatColors[player.index];
    const Canvas::Fade fade = fade_over_action(canvas, ctx, box);
    canvas.fill(box, render::with_opacity(render::kInk, 0.6f));
    canvas.fill({box.min, {box.min.x + 2, box.max.y}}, color);
    canvas.draw_text(shortened(canvas, player_name(ctx, player.index), kAllyRowWidth - 8),
                     box.min + Vec2{5.0f, 2.0f}, {.color = render::kWhite});
    draw_rounds_won(canvas, ctx, player.index, {box.max.x + 7, centre_of(box).y});
    const Vec2 bar = box.min + Vec2{4.0f, 10.0f};
    if (player.alive()) {
        draw_bar(canvas, {bar, bar + Vec2{kBarWidth, 6.0f}}, fraction(player.hp, player.max_hp),
                 render::kRed);
    } else {
        canvas.draw_text(shortened(canvas, ctx.text("online.hud.fallen"), kBarWidth),
                         bar + Vec2{1.0f, 1.0f}, {.color = render::kRot});
    }
    draw_seat_connection(canvas, ctx, player.index, {box.max.x - 10, bar.y});
    const net::Member* const owner = remote_owner(ctx, player.index);
    if (owner && owner->status != net::MemberStatus::Silent) {
        canvas.draw_text(shortened(canvas, ping_text(ctx, shown_ping(*owner, *ctx.online)), 26.0f),
                         {box.max.x - 12, bar.y + 1},
                         {.color = render::kMoonlit, .align = Align::Right});
    }
}

void draw_online_notice(const Canvas& canvas, const UiContext& ctx, const OnlineNotice& notice) {
    const Box& box = notice.box;
    const Canvas::Fade fade = fade_over_action(canvas, ctx, box);
    canvas.draw_nine_slice("panel", box, kTranslucent);
    canvas.draw_centred({notice.icon}, {box.min.x + 11, centre_of(box).y});
    draw_text_block(canvas, ctx, notice.text,
                    {box.min + Vec2{21.0f, 3.0f}, box.max - Vec2{4.0f, 3.0f}}, {});
}

}  // namespace

void draw_online_hud(const Canvas& canvas, const UiContext& ctx) {
    const OnlineColumn column = lay_out_online_column(ctx);
    constexpr Vec2 kBesideWallet{90.0f, 26.0f};
    if (!column.allies.empty()) draw_rounds_won(canvas, ctx, ctx.own_player().index, kBesideWallet);
    for (const AllyRow& row : column.allies) draw_ally_row(canvas, ctx, row);
    for (const OnlineNotice& notice : column.notices) draw_online_notice(canvas, ctx, notice);
}

void add_online_hud_areas(const UiContext& ctx, std::vector<Box>& areas) {
    const OnlineColumn column = lay_out_online_column(ctx);
    for (const AllyRow& row : column.allies) areas.push_back(row.box);
    for (const OnlineNotice& notice : column.notices) areas.push_back(notice.box);
}

void draw_online_banner(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kPanel{{122.0f, 62.0f}, {358.0f, 106.0f}};
    constexpr Box kHeading{kPanel.min + Vec2{6.0f, 6.0f}, {kPanel.max.x - 6, kPanel.min.y + 26}};
    constexpr Box kBelow{{kHeading.min.x, kHeading.max.y}, kPanel.max - Vec2{6.0f, 5.0f}};
    if (!ctx.is_online()) return;
    const bool is_reconnecting = ctx.online->stage == OnlineStage::Reconnecting;
    const std::optional<std::string> heading =
        is_reconnecting ? ctx.text("online.reconnecting") : paused_by_text(ctx);
    if (!heading) return;
    dim_frame(canvas, 0.35f);
    canvas.draw_nine_slice("panel.gold", kPanel);
    draw_text_line(canvas, ctx, *heading, kHeading, TextRole::Heading,
                   aligned(kGoldText, Align::Centre));
    if (is_reconnecting) {
        draw_text_line(canvas, ctx,
                       ctx.text_with_count("online.hud.silent_for",
                                           static_cast<std::int64_t>(ctx.online->seconds_waited)),
                       kBelow, TextRole::Body, aligned(kPlainText, Align::Centre));
        return;
    }
    const std::array hint{Hint{"pause", ctx.text("online.hud.resume")}};
    draw_hints(canvas, ctx, hint, ctx.menu_device, centre_of(kBelow), size_of(kBelow).x);
}

void draw_runs_on_note(const Canvas& canvas, const UiContext& ctx, float top) {
    if (!ctx.is_online() || ctx.online->roster.is_paused()) return;
    draw_text_line(canvas, ctx, ctx.text("online.runs_on"), {{130.0f, top}, {350.0f, top + 12}},
                   TextRole::Label, aligned(kGoldText, Align::Centre));
}

void draw_seat_connection(const Canvas& canvas, const UiContext& ctx, PlayerIndex seat,
                          Vec2 corner) {
    const net::Member* const owner = remote_owner(ctx, seat);
    if (!owner) return;
    if (owner->status == net::MemberStatus::Silent) {
        canvas.draw_centred({"device.bot"}, corner + Vec2{4.0f, 2.0f});
    } else {
        draw_signal_bars(canvas, shown_ping(*owner, *ctx.online), corner);
    }
}

void draw_signal_bars(const Canvas& canvas, std::int32_t ping_ms, Vec2 corner) {
    constexpr std::int32_t kGoodMs = 100;
    constexpr std::int32_t kFairMs = 200;
    constexpr std::array kColors{render::kRed, render::kAmber, render::kRot};
    const int lit = 1 + (ping_ms <= kFairMs ? 1 : 0) + (ping_ms <= kGoodMs ? 1 : 0);
    for (int bar = 0; bar < 3; ++bar) {
        const auto step = static_cast<float>(bar);
        const Box box{corner + Vec2{3 * step, 4 - 2 * step}, corner + Vec2{3 * step + 2, 6.0f}};
        canvas.fill(inflated(box, 1.0f), render::kInk);
        canvas.fill(box, bar < lit ? kColors[lit - 1] : render::kSlate);
    }
}

std::string ping_text(const UiContext& ctx, std::int32_t ping_ms) {
    constexpr std::int32_t kMaxShownMs = 999;
    return ctx.text_with_count("online.ping", std::clamp(ping_ms, 0, kMaxShownMs));
}

std::optional<std::string> paused_by_text(const UiContext& ctx) {
    for (const net::Member& member : ctx.online->roster.members) {
        if (member.holds_pause)
            return ctx.text("online.hud.paused",
                            {{"name", member_name(member, ctx.rules().strings)}});
    }
    return std::nullopt;
}

std::optional<std::string> asks_to_join_text(const UiContext& ctx) {
    for (const net::Member& member : ctx.online->roster.members) {
        if (ctx.online->is_host && member.status == net::MemberStatus::Waiting)
            return ctx.text("online.hud.asks",
                            {{"name", member_name(member, ctx.rules().strings)}});
    }
    return std::nullopt;
}

}  // namespace gg::ui
