#include "net/roster.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gg::net {
namespace {

bool is_control_character(char32_t character) {
    const auto is_in = [character](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    return is_in(0, 0x1F) || is_in(0x7F, 0x9F) || is_in(0x200B, 0x200F) || is_in(0x2028, 0x202E) ||
           is_in(0x2060, 0x206F);
}

}  // namespace

const Member* Roster::find(std::int32_t id) const {
    for (const Member& member : members) {
        if (member.id == id) return &member;
    }
    return nullptr;
}

const Member* Roster::owner_of(PlayerIndex seat) const {
    for (const Member& member : members) {
        if (std::count(member.seats.begin(), member.seats.end(), seat) > 0) return &member;
    }
    return nullptr;
}

std::int32_t Roster::players() const {
    std::size_t count = 0;
    for (const Member& member : members) {
        if (member.status != MemberStatus::Waiting) count += member.characters.size();
    }
    return static_cast<std::int32_t>(count);
}

bool Roster::is_ready() const {
    return std::all_of(members.begin(), members.end(), [](const Member& member) {
        return member.is_ready || member.id == kHostMachine || member.characters.empty() ||
               member.status == MemberStatus::Waiting;
    });
}

bool Roster::is_paused() const {
    return std::any_of(members.begin(), members.end(),
                       [](const Member& member) { return member.holds_pause; });
}

std::string clean_name(std::string_view name, std::size_t max_length) {
    std::u32string characters = decode_utf8(trimmed(name));
    std::erase_if(characters, is_control_character);
    std::string cleaned;
    for (const char32_t character : characters.substr(0, max_length))
        append_utf8(cleaned, character);
    return cleaned;
}

}  // namespace gg::net
