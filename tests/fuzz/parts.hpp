#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "persistence/records.hpp"

// A fuzzer has one input, and can neither pack nor checksum. So several files, or a file's
// records, are given to it as plain parts, each under a line "=== NAME".
namespace gg::fuzz {

inline constexpr std::string_view kPartSeparator = "\n=== ";

struct Part {
    std::string name;
    std::string bytes;
};

inline std::string joined(const std::vector<Part>& parts) {
    std::string input;
    for (const Part& part : parts)
        input += std::string(kPartSeparator) + part.name + '\n' + part.bytes;
    return input;
}

inline std::vector<Part> parts_of(std::string_view input) {
    std::vector<Part> parts;
    while (input.starts_with(kPartSeparator)) {
        input.remove_prefix(kPartSeparator.size());
        const std::string_view part = input.substr(0, input.find(kPartSeparator));
        const std::string_view name = part.substr(0, part.find('\n'));
        parts.push_back(
            {std::string(name), std::string(part.substr(std::min(name.size() + 1, part.size())))});
        input.remove_prefix(part.size());
    }
    return parts;
}

// Each record is named by the letter of its kind and its ticks.
inline std::vector<Part> unpacked(std::string_view file, const persistence::FileKind& kind) {
    std::vector<Part> parts;
    std::string start;
    for (const persistence::Record& record : persistence::parse_records(file, kind, {}).valid) {
        const bool uses_dictionary = record.kind == persistence::RecordKind::Checkpoint;
        parts.push_back({static_cast<char>(record.kind) + std::to_string(record.ticks),
                         persistence::unpack_record(record, {}, uses_dictionary ? start : "")});
        if (record.kind == persistence::RecordKind::Start) start = parts.back().bytes;
    }
    return parts;
}

// The result is of format 1, so that its files go through the migration too.
inline std::string repacked(const std::vector<Part>& parts, persistence::FileKind kind) {
    kind.latest_format = 1;
    std::string file = persistence::header_line_of(kind);
    for (const Part& part : parts) {
        if (part.name.empty()) continue;
        const auto ticks = static_cast<std::uint32_t>(std::strtoul(&part.name[1], nullptr, 10));
        file += persistence::pack_record(static_cast<persistence::RecordKind>(part.name[0]),
                                         part.bytes, ticks);
    }
    return file;
}

}  // namespace gg::fuzz
