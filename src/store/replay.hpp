#pragma once

#include <string>
#include <vector>

#include "store/formats.hpp"
#include "store/records.hpp"
#include "store/snapshot.hpp"

namespace gg::store {

inline constexpr FileKind kReplayFile{"replay", static_cast<int>(ReplayFormat::Latest),
                                      static_cast<int>(ReplayFormat::Utf8Only)};

// The inputs of consecutive ticks, and the game's fingerprint after each.
struct Steps {
    std::vector<Input> inputs{};
    std::vector<std::string> fingerprints{};
};

std::string encode_steps(const Steps& steps, const Rules& rules);
// `parts` is the length of a fingerprint.
Steps decode_steps(std::string_view bytes, std::size_t parts, const Stage& stage,
                   const Where& where);

// A snapshot from which playback can start. Every field except `tick` is a record index.
struct Bookmark {
    std::int64_t tick = 0;  // from the replay's start
    std::size_t snapshot = 0;
    std::size_t start = 0;
    std::size_t level = 0;
    std::size_t rules = 0;
};

// A replay file that has been validated and indexed, but not decompressed.
class Replay {
public:
    Replay(std::string bytes, Where where);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    const Where& where() const { return where_; }
    const Records& records() const { return records_; }
    const std::vector<Bookmark>& bookmarks() const { return bookmarks_; }  // at least one
    std::int64_t ticks() const { return ticks_; }

private:
    std::string bytes_;
    Where where_;
    Records records_;
    std::vector<Bookmark> bookmarks_;
    std::int64_t ticks_ = 0;
};

}  // namespace gg::store
