#pragma once

#include <map>
#include <optional>
#include <set>

#include "net/protocol/messages.hpp"
#include "persistence/sources.hpp"

// The joining data: the files of the host's rules and level, and a snapshot. A file that the guest
// already holds is sent only as its digest.
namespace gg::net {

// One for each connection.
class WorldEncoder {
public:
    explicit WorldEncoder(const std::vector<FileDigest>& known_files)
        : known_(known_files.begin(), known_files.end()) {}

    // `game` is null for the next level of a game that the guest is following.
    std::string encode(const persistence::GameSources& sources, const Game* game);

private:
    std::set<FileDigest> known_;
};

struct DecodedWorld {
    persistence::LoadedLevel level{};  // the same as last time, if its files are
    std::optional<Game> game{};
};

// Loads worlds in memory. It writes no file, and reads only the guest's own.
class WorldDecoder {
public:
    // `assets` has the guest's own rules, which the host need not send if it has the same.
    explicit WorldDecoder(AssetPaths assets);

    std::vector<FileDigest> known_files() const;
    // Throws ProtocolError or InputError.
    DecodedWorld decode(std::string_view bytes);

private:
    AssetPaths assets_;
    std::map<FileDigest, std::string> files_;
    std::string rules_key_;  // these identify what `level_` was loaded from
    std::string level_key_;
    persistence::LoadedLevel level_;
};

}  // namespace gg::net
