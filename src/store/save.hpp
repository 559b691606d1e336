#pragma once

#include <filesystem>
#include <string>

#include "store/formats.hpp"
#include "store/records.hpp"
#include "store/snapshot.hpp"
#include "store/sources.hpp"

// A save holds a snapshot and its level, and is played by the rules of whoever opens it.
namespace gg::store {

inline constexpr FileKind kSaveFile{"save", static_cast<int>(SaveFormat::Latest),
                                    static_cast<int>(SaveFormat::Utf8Only)};

struct Resumed {
    SourcedStage staged{};
    Snapshot snapshot{};
    std::string warning{};  // empty unless it came from the backup
};

// It throws sooner than make a save that could not be opened.
std::string encode_save(const Snapshot& snapshot, const Sources& sources, const Where& where);
Resumed decode_save(std::string_view bytes, std::shared_ptr<const RulesSource> rules,
                    const Where& where);

// The save that was there becomes the backup. One from a newer version is refused, and so is a
// file of any other kind.
void write_save_file(const std::filesystem::path& path, std::string_view bytes);
// A damaged one gives way to its backup, if that is whole. Nothing is written.
Resumed read_save_file(const std::filesystem::path& path,
                       const std::shared_ptr<const RulesSource>& rules);

}  // namespace gg::store
