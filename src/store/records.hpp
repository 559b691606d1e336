#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

// What saves and replays are both made of: a line of text that names the kind of file and its
// format, then records, each packed with zstd and checksummed by itself.
namespace gg::store {

struct FileKind {
    std::string_view noun;
    int latest_format;
    int first_utf8_format;  // before it, the text files inside may be in other encodings
};

enum class RecordKind : char {
    File = 'F',        // the bytes of one file of a level or of the rules
    Level = 'L',       // which of those make up the level from here on
    Rules = 'R',       // and which the rules
    Start = 'S',       // a snapshot that does not follow from what came before
    Checkpoint = 'C',  // one that does; it is packed against the last Start
    Steps = 'I',       // about a second of input, and the game's fingerprint after each step
    End = 'E',
};

struct Record {
    RecordKind kind = RecordKind::End;
    std::uint32_t ticks = 0;  // that pass in it
    std::string_view packed{};
};

struct Records {
    std::vector<Record> whole{};  // up to the first that is not
    bool is_damaged = false;      // rather than merely cut short, or complete
    bool may_hold_old_encodings = false;

    bool is_complete() const { return !whole.empty() && whole.back().kind == RecordKind::End; }
};

std::uint32_t checksum_of(std::string_view bytes);

std::string first_line_of(const FileKind& kind);

// Throws InputError unless `path` is free, or is a file of this kind, whole or damaged. A file from
// a newer version is refused too.
void require_replaceable(const std::filesystem::path& path, const FileKind& kind);

// What is much like `primer` packs into little, and needs the same primer to be unpacked.
std::string pack_record(RecordKind kind, std::string_view bytes, std::uint32_t ticks = 0,
                        std::string_view primer = {});
std::string unpack_record(const Record& record, const Where& where, std::string_view primer = {});

// Checks the first line and the checksums, and unpacks nothing. The records point into `bytes`.
Records find_records(std::string_view bytes, const FileKind& kind, const Where& where);

}  // namespace gg::store
