#include "ui/online/online_text.hpp"

#include <algorithm>

namespace gg::ui {

std::string member_name(const net::Member& member, const Strings& strings) {
    if (std::string name = net::clean_name(member.name); !name.empty()) return name;
    if (member.characters.empty()) return strings.get("online.spectator");
    const std::int64_t index = member.seats.empty() ? member.id : member.seats.front();
    return strings.get("join.player", {{"count", std::to_string(index + 1)}});
}

std::optional<std::string> online_name(const UiContext& ctx, PlayerIndex seat) {
    const net::Member* const owner = ctx.is_online() ? ctx.online->roster.owner_of(seat) : nullptr;
    if (!owner) return std::nullopt;
    std::string name = net::clean_name(owner->name);
    if (name.empty()) return std::nullopt;
    if (owner->seats.size() == 1) return name;
    if (ctx.is_local(seat)) return std::nullopt;
    const auto place =
        std::find(owner->seats.begin(), owner->seats.end(), seat) - owner->seats.begin();
    return ctx.text("online.couch_name", {{"name", name}, {"count", std::to_string(place + 1)}});
}

std::string remote_text(const UiContext& ctx, std::string_view text) {
    constexpr std::size_t kMaxLength = 160;
    const std::string cleaned = net::clean_name(text, kMaxLength);
    return cleaned.empty() ? ctx.text("online.unknown") : cleaned;
}

std::string offered_character_name(const UiContext& ctx, const net::GameInfo& game,
                                   std::string_view id) {
    if (id.empty()) id = kDefaultCharacter;
    // The local name comes first, because it is in this player's language.
    if (ctx.rules().characters.find(id)) return display_name(ctx.rules(), "character", id);
    for (const net::OfferedCharacter& offered : game.characters) {
        if (offered.id == id && !offered.name.empty()) return remote_text(ctx, offered.name);
    }
    return remote_text(ctx, id);
}

std::string hosting_help(const UiContext& ctx) {
    const std::string& server = ctx.settings->stun_server;
    return ctx.text(server.empty() ? "online.host.help_no_stun" : "online.host.help",
                    {{"server", server}});
}

}  // namespace gg::ui
