#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

// The container format of saves and replays: a header line that names the file type and its format
// number, followed by records. Each record is compressed with zstd and has its own checksum.
namespace gg::persistence {

struct FileKind {
    std::string_view noun;
    int latest_format;
    int first_utf8_format;  // earlier formats may embed text files in other encodings
};

enum class RecordKind : char {
    File = 'F',        // the bytes of one level or rules file
    Level = 'L',       // lists the files of the level in use from here on
    Rules = 'R',       // lists the files of the rules in use from here on
    Start = 'S',       // a snapshot that does not follow from the previous records
    Checkpoint = 'C',  // a snapshot that does; compressed against the last Start
    Steps = 'I',       // about a second of input, and the game's fingerprint after each step
    End = 'E',
};

struct Record {
    RecordKind kind = RecordKind::End;
    std::uint32_t ticks = 0;  // the game ticks that this record covers
    std::string_view packed{};
};

struct RecordList {
    std::vector<Record> valid{};  // the records before the first damaged or truncated one
    bool is_damaged = false;      // false if the file is complete or only truncated
    bool may_hold_old_encodings = false;

    bool is_complete() const { return !valid.empty() && valid.back().kind == RecordKind::End; }
};

std::uint32_t checksum_of(std::string_view bytes);

std::string header_line_of(const FileKind& kind);

// Throws InputError if `path` exists and is not a file of this kind, or is from a newer version. A
// damaged file of this kind may be replaced.
void require_replaceable(const std::filesystem::path& path, const FileKind& kind);

// Data that resembles `dictionary` compresses well. Unpacking needs the same dictionary.
std::string pack_record(RecordKind kind, std::string_view bytes, std::uint32_t ticks = 0,
                        std::string_view dictionary = {});
std::string unpack_record(const Record& record, const SourceLocation& where,
                          std::string_view dictionary = {});

// Validates the header line and the checksums without decompressing. The records point into
// `bytes`.
RecordList parse_records(std::string_view bytes, const FileKind& kind, const SourceLocation& where);

}  // namespace gg::persistence
