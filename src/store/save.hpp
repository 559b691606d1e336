#pragma once

#include <filesystem>
#include <string>

#include "store/formats.hpp"
#include "store/records.hpp"
#include "store/snapshot.hpp"
#include "store/sources.hpp"

// A save holds a snapshot and its level, but no rules. It is played with the rules of the game that
// loads it.
namespace gg::store {

inline constexpr FileKind kSaveFile{"save", static_cast<int>(SaveFormat::Latest),
                                    static_cast<int>(SaveFormat::Utf8Only)};

struct Resumed {
    SourcedStage staged{};
    Snapshot snapshot{};
    std::string warning{};  // set if the backup was loaded
};

// Throws InputError if the save would exceed the limits that apply when loading.
std::string encode_save(const Snapshot& snapshot, const Sources& sources, const Where& where);
Resumed decode_save(std::string_view bytes, std::shared_ptr<const RulesSource> rules,
                    const Where& where);

// Writes the save, and keeps the previous one as the backup. Throws if the existing file is from a
// newer version or is not a save.
void write_save_file(const std::filesystem::path& path, std::string_view bytes);
// Reads the save, or its backup if the save is damaged and the backup is valid. Nothing is written.
Resumed read_save_file(const std::filesystem::path& path,
                       const std::shared_ptr<const RulesSource>& rules);

}  // namespace gg::store
