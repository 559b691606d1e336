#pragma once

#include <map>
#include <string>
#include <vector>

#include "persistence/records.hpp"
#include "persistence/sources.hpp"

// Stores levels and rules as records: one for each file, then a manifest that names the files.
namespace gg::persistence {

struct ManifestEntry {
    std::string name{};
    std::int32_t number = 0;  // an index among the File records

    GG_FIELDS(name, number)
};

// A Level record uses `map`, `seed`, `plots` and `linked_maps`; a Rules record uses `roots` and
// `parts`. Both use `files`.
struct SourceManifest {
    std::string map{};
    std::uint64_t seed = 0;
    std::vector<std::string> plots{};
    std::int32_t roots = 0;
    std::vector<std::string> parts{};
    std::vector<ManifestEntry> files{};
    std::vector<BundledMap> linked_maps{};

    GG_FIELDS(map, seed, plots, roots, parts, files, linked_maps)
};

// Writes each distinct file once, however many levels use it.
class SourceWriter {
public:
    // Each returns the records to append.
    std::string level(const LevelSource& source, const SourceLocation& where);
    std::string rules(const RulesSource& source, const SourceLocation& where);

private:
    std::map<std::string, std::int32_t>
        file_indices_;  // maps a file's contents to its File record index
};

struct RecordedRules {
    RulesSource source{};              // its `rules` are not loaded yet
    std::vector<std::string> parts{};  // the part names of the fingerprints that follow
};

LevelSource read_level_source(const RecordList& records, const Record& level,
                              const SourceLocation& where);
RecordedRules read_rules_source(const RecordList& records, const Record& rules,
                                const SourceLocation& where);

}  // namespace gg::persistence
