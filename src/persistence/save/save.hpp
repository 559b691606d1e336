#pragma once

#include <filesystem>
#include <string>

#include "persistence/formats.hpp"
#include "persistence/records.hpp"
#include "persistence/snapshot.hpp"
#include "persistence/sources.hpp"

// A save holds a snapshot and its level, but no rules. It is played with the rules of the game that
// loads it.
namespace gg::persistence {

inline constexpr FileKind kSaveFile{"save", static_cast<int>(SaveFormat::Latest),
                                    static_cast<int>(SaveFormat::Utf8Only)};

struct LoadedSave {
    LoadedLevel loaded_level{};
    Snapshot snapshot{};
    std::string warning{};  // set if the backup was loaded
};

// Throws InputError if the save would exceed the limits that apply when loading.
std::string encode_save(const Snapshot& snapshot, const GameSources& sources,
                        const SourceLocation& where);
LoadedSave decode_save(std::string_view bytes, std::shared_ptr<const RulesSource> rules,
                       const SourceLocation& where);

// Writes the save, and keeps the previous one as the backup. Throws if the existing file is from a
// newer version or is not a save.
void write_save_file(const std::filesystem::path& path, std::string_view bytes);
// Reads the save, or its backup if the save is damaged and the backup is valid. Nothing is written.
LoadedSave read_save_file(const std::filesystem::path& path,
                          const std::shared_ptr<const RulesSource>& rules);

}  // namespace gg::persistence
