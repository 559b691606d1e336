#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string_view>

#include "core/error.hpp"
#include "platform/files.hpp"

namespace gg::persistence {

// Every released file format. Entries are never removed: each stays readable and has a file in
// tests/fixtures. Adding a field needs no new format, because a missing field takes its default.
enum class ProfileFormat {
    LootLeft = 1,
    GamesInProgress = 2,
    Mergeable = 3,
    Campaigns = 4,
    Achievements = 5,
    Latest = Achievements
};
enum class SaveFormat { NamedFields = 1, Utf8Only = 2, Latest = Utf8Only };
enum class ReplayFormat { NamedFields = 1, Utf8Only = 2, Latest = Utf8Only };

// Thrown for a file from a newer version of the game. Unlike a damaged file, it is never replaced,
// and its backup is never loaded instead.
struct NewerFormatError : InputError {
    NewerFormatError(const SourceLocation& where, std::string_view noun, std::int64_t format)
        : InputError(where, fmt::format("the {} has format {}, from a newer version of the game. "
                                        "It was not changed",
                                        noun, format)) {}
};

[[noreturn]] inline void throw_damaged(const SourceLocation& where, std::string_view reason) {
    throw InputError(where, fmt::format("the file is damaged: {}", reason));
}

inline void check_unpacked_size(std::uint64_t bytes, const SourceLocation& where) {
    if (bytes > kMaxFileBytes)
        throw InputError(where, "unpacked, it is larger than the limit of 64 MiB");
}

}  // namespace gg::persistence
