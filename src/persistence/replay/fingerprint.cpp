#include "persistence/replay/fingerprint.hpp"

#include "persistence/serialize/fast_hash.hpp"

namespace gg::persistence {
namespace {

constexpr std::size_t kWholeGameBytes = 2;

// Visits each field of the game. A field that is a struct is replaced by its own fields, one level
// deep. The maps that were left are large and do not change, so they are skipped.
template <class Visit>
void for_each_part(const Game& game, const Visit& visit) {
    game.for_each_field([&]<class Field>(std::string_view field_name, const Field& field) {
        if constexpr (HasFields<Field>) {
            const std::string_view owner = field_name;
            field.for_each_field(
                [&](std::string_view name, const auto& part) { visit(owner, name, part); });
        } else if constexpr (!std::is_same_v<Field, std::vector<VisitedMap>>) {
            visit(std::string_view{}, field_name, field);
        }
    });
}

std::vector<std::string> list_parts() {
    std::vector<std::string> parts;
    for_each_part(Game{}, [&](std::string_view owner, std::string_view name, const auto&) {
        parts.push_back(owner.empty() ? std::string(name) : fmt::format("{}.{}", owner, name));
    });
    parts.insert(parts.end(), kWholeGameBytes, std::string(kWholeGame));
    return parts;
}

}  // namespace

const std::vector<std::string>& fingerprint_parts() {
    static const std::vector<std::string> parts = list_parts();
    return parts;
}

void take_fingerprint(const Game& game, std::string& bytes) {
    bytes.clear();
    FastHasher game_hasher;
    for_each_part(game, [&](std::string_view, std::string_view, const auto& part) {
        const std::uint64_t hash = fast_hash(part);
        game_hasher.add(hash);
        bytes += static_cast<char>(hash);
    });
    for (std::size_t byte = 0; byte < kWholeGameBytes; ++byte)
        bytes += static_cast<char>(game_hasher.result() >> (8 * byte));
}

}  // namespace gg::persistence
