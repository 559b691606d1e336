#include "ui/online/roster_panel.hpp"

#include "ui/characters/portrait.hpp"
#include "ui/online/online_hud.hpp"
#include "ui/online/online_text.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kWatcherRowHeight = 13.0f;
constexpr float kMaxMemberRowHeight = 38.0f;

struct MemberBadge {
    std::string_view text_id;
    Color color = render::kMoonlit;
};

bool is_seated(const net::Member& member) {
    return !member.characters.empty() && member.status != net::MemberStatus::Waiting;
}

MemberBadge badge_of(const net::Member& member, const OnlineView& view) {
    if (member.status == net::MemberStatus::Waiting)
        return {"online.status.waiting", render::kGold};
    if (member.status == net::MemberStatus::Silent) return {"online.status.silent", render::kRed};
    if (member.status == net::MemberStatus::Loading)
        return {"online.status.loading", render::kAmber};
    if (member.characters.empty()) return {"online.status.watching"};
    if (member.id == kHostMachine) return {"online.status.host", render::kGold};
    if (view.stage != OnlineStage::Lobby)
        return {member.seats.empty() ? "online.status.no_seat" : "online.status.playing"};
    return member.is_ready ? MemberBadge{"online.status.ready", render::kRot}
                           : MemberBadge{"online.status.unready"};
}

void draw_member_badge(const Canvas& canvas, const UiContext& ctx, const net::Member& member,
                       const Box& box) {
    const MemberBadge badge = badge_of(member, *ctx.online);
    draw_text_line(canvas, ctx, ctx.text(badge.text_id), box, TextRole::Body,
                   {.color = badge.color, .align = Align::Right});
}

void draw_member_ping(const Canvas& canvas, const UiContext& ctx, const net::Member& member,
                      const Box& box) {
    if (member.id == kHostMachine || member.status == net::MemberStatus::Waiting ||
        member.status == net::MemberStatus::Silent)
        return;
    draw_text_line(canvas, ctx, ping_text(ctx, member.ping_ms),
                   {box.min, box.max - Vec2{11.0f, 0.0f}}, TextRole::Body,
                   aligned(kMutedText, Align::Right));
    draw_signal_bars(canvas, member.ping_ms, {box.max.x - 8, std::floor(centre_of(box).y) - 3});
}

// Once a game has begun, the seats have their own characters, whatever was asked for.
std::string character_id_of(const net::Member& member, std::size_t place, const UiContext& ctx) {
    const std::vector<Player>& players = ctx.scene().players;
    const PlayerIndex seat = place < member.seats.size() ? member.seats[place] : -1;
    const bool is_playing = ctx.is_online() && ctx.online->stage != OnlineStage::Lobby &&
                            seat >= 0 && seat < std::ssize(players);
    return is_playing ? players[seat].character.id : member.characters[place];
}

// Returns the width that the portraits take. A character that the local rules lack is a silhouette.
float draw_member_portraits(const Canvas& canvas, const UiContext& ctx, const net::Member& member,
                            std::int32_t lowest_seat, const Box& row) {
    const std::size_t count = std::min<std::size_t>(member.characters.size(), kMaxPlayers);
    const float pitch = count > 2 ? 12.0f : 18.0f;
    const Box clip = inflated(row, -2.0f);
    Vec2 foot{row.min.x + 16, std::max(row.max.y - 4, row.min.y + 30)};
    for (std::size_t place = 0; place < count; ++place) {
        const std::string id = character_id_of(member, place, ctx);
        const bool is_known = id.empty() || ctx.rules().characters.find(id).has_value();
        const PlayerIndex seat = place < member.seats.size()
                                     ? member.seats[place]
                                     : lowest_seat + static_cast<PlayerIndex>(place);
        render::Pose pose =
            portrait_pose(require_character(ctx.rules(), is_known ? id : ""),
                          std::clamp(seat, 0, kMaxPlayers - 1), "idle", ctx.render_state.time_ms());
        pose.silhouette = !is_known;
        if (!is_known) pose.tint = render::kSlate;
        canvas.draw_clipped(pose, foot, clip);
        foot.x += pitch;
    }
    return foot.x - pitch + 14 - row.min.x;
}

std::string member_characters(const net::Member& member, const UiContext& ctx) {
    if (member.characters.size() > 1)
        return ctx.text_with_count("setup.together", std::ssize(member.characters));
    if (ctx.online->roster.game.is_continued && ctx.online->stage == OnlineStage::Lobby)
        return ctx.text("online.saved_character");
    return offered_character_name(ctx, ctx.online->roster.game, character_id_of(member, 0, ctx));
}

void draw_seated_member(const Canvas& canvas, const UiContext& ctx, const net::Member& member,
                        std::int32_t lowest_seat, const Box& row) {
    constexpr float kStatusWidth = 58.0f;
    constexpr float kPingWidth = 42.0f;
    const bool is_self = member.id == ctx.online->member;
    canvas.draw_nine_slice("panel", row);
    const float left = row.min.x + draw_member_portraits(canvas, ctx, member, lowest_seat, row);
    const float right = row.max.x - 6;
    const float middle = std::floor(centre_of(row).y);
    const float line = std::min(12.0f, std::floor(size_of(row).y / 2) - 1);
    const Box name{{left, middle - line}, {right - kStatusWidth, middle}};
    const Box status{{name.max.x + 2, name.min.y}, {right, middle}};
    draw_text_line(canvas, ctx, member_name(member, ctx.rules().strings), name,
                   line < 12 ? TextRole::Body : TextRole::Label, is_self ? kGoldText : kPlainText);
    draw_text_line(canvas, ctx, member_characters(member, ctx),
                   {{left, middle}, {right - kPingWidth, middle + line}}, TextRole::Body,
                   kMutedText);
    draw_member_badge(canvas, ctx, member, status);
    draw_member_ping(canvas, ctx, member, {{right - kPingWidth, middle}, {right, middle + line}});
}

void draw_watching_member(const Canvas& canvas, const UiContext& ctx, const net::Member& member,
                          const Box& row) {
    const float right = row.max.x - 6;
    draw_text_line(canvas, ctx, member_name(member, ctx.rules().strings),
                   {{row.min.x + 5, row.min.y}, {right - 104, row.max.y}}, TextRole::Body,
                   member.id == ctx.online->member ? kGoldText : kPlainText);
    draw_member_badge(canvas, ctx, member, {{right - 102, row.min.y}, {right - 46, row.max.y}});
    draw_member_ping(canvas, ctx, member, {{right - 44, row.min.y}, {right, row.max.y}});
}

void draw_free_seat(const Canvas& canvas, const UiContext& ctx, const Box& row) {
    canvas.fill(inflated(row, -1.0f), render::with_opacity(render::kInk, 0.35f));
    draw_text_line(canvas, ctx, ctx.text("online.free_seat"), row, TextRole::Body,
                   {.color = render::kStone, .align = Align::Centre});
}

}  // namespace

void draw_roster_panel(const Canvas& canvas, const UiContext& ctx, const Box& box) {
    const net::Roster& roster = ctx.online->roster;
    const auto members =
        std::span(roster.members).first(std::min(roster.members.size(), net::kMaxMembers));
    const std::ptrdiff_t seated = std::count_if(members.begin(), members.end(), is_seated);
    // Free seats give up their room to a crowd of spectators.
    const std::ptrdiff_t free_seats = std::clamp<std::ptrdiff_t>(
        std::clamp(roster.game.max_players, 0, kMaxPlayers) - roster.players(), 0,
        std::ptrdiff_t{net::kMaxMembers} - std::ssize(members));
    const float room =
        size_of(box).y - kWatcherRowHeight * static_cast<float>(std::ssize(members) - seated);
    const float height = std::min(
        kMaxMemberRowHeight,
        std::floor(room / static_cast<float>(std::max<std::ptrdiff_t>(1, seated + free_seats))));

    float y = box.min.y;
    const auto next_row = [&](float pitch) {
        const float top = std::exchange(y, y + pitch);
        return Box{{box.min.x, top}, {box.max.x, y - 1}};
    };
    std::int32_t seat = 0;
    for (const net::Member& member : members) {
        if (!is_seated(member)) continue;
        draw_seated_member(canvas, ctx, member, seat, next_row(height));
        seat += static_cast<std::int32_t>(member.characters.size());
    }
    for (std::ptrdiff_t index = 0; index < free_seats; ++index)
        draw_free_seat(canvas, ctx, next_row(height));
    for (const net::Member& member : members) {
        if (!is_seated(member))
            draw_watching_member(canvas, ctx, member, next_row(kWatcherRowHeight));
    }
}

}  // namespace gg::ui
