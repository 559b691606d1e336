#pragma once

#include <map>
#include <string>
#include <vector>

#include "store/records.hpp"
#include "store/sources.hpp"

// Levels and rules as records: one for each file, then a list that gives them their names.
namespace gg::store {

struct ListedFile {
    std::string name{};
    std::int32_t number = 0;  // among the File records

    GG_FIELDS(name, number)
};

// A level's record has the first three, and that of the rules the next two.
struct Listing {
    std::string map{};
    std::uint64_t seed = 0;
    std::vector<std::string> plots{};
    std::int32_t roots = 0;
    std::vector<std::string> parts{};
    std::vector<ListedFile> files{};

    GG_FIELDS(map, seed, plots, roots, parts, files)
};

// It writes each file once, however many levels use it.
class SourceWriter {
public:
    // Each returns the records to append.
    std::string level(const LevelSource& source, const Where& where);
    std::string rules(const RulesSource& source, const Where& where);

private:
    std::map<std::string, std::int32_t> numbers_;  // of the File records, by their bytes
};

struct RecordedRules {
    RulesSource source{};              // with only its files
    std::vector<std::string> parts{};  // of the fingerprints that follow
};

LevelSource read_level_source(const Records& records, const Record& level, const Where& where);
RecordedRules read_rules_source(const Records& records, const Record& rules, const Where& where);

}  // namespace gg::store
