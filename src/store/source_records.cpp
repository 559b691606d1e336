#include "store/source_records.hpp"

#include "core/files.hpp"
#include "store/decoder.hpp"
#include "store/encoder.hpp"
#include "store/encoding_migration.hpp"
#include "store/fingerprint.hpp"
#include "store/formats.hpp"

namespace gg::store {
namespace {

constexpr std::size_t kMostListedFiles = 100'000;
constexpr std::int32_t kMostRoots = 1'000;

void require_room(std::size_t files, std::size_t bytes, const Where& where) {
    if (bytes > kLargestFileBytes)
        throw InputError(where, "unpacked, its files are larger than the limit of 64 MiB");
    if (files > kMostListedFiles)
        throw InputError(where, "it holds more than the limit of 100,000 files");
}

std::string records_of(RecordKind kind, Listing listing, const Bundle& files,
                       std::map<std::string, std::int32_t>& numbers, const Where& where) {
    std::size_t size = 0;
    for (const auto& [name, bytes] : files) size += bytes.size();
    require_room(files.size(), size, where);

    std::string records;
    for (const auto& [name, bytes] : files) {
        const auto [entry, is_new] =
            numbers.try_emplace(bytes, static_cast<std::int32_t>(numbers.size()));
        if (is_new) records += pack_record(RecordKind::File, bytes);
        listing.files.push_back({name, entry->second});
    }
    return records + pack_record(kind, Encoder::json_of(listing));
}

Listing listing_in(const Record& record, const Where& where) {
    return decoded<Listing>(JsonDocument(unpack_record(record, where), where).root());
}

Bundle bundle_of(const Listing& listing, const Records& records, const Where& where) {
    std::vector<const Record*> files;
    for (const Record& record : records.whole) {
        if (record.kind == RecordKind::File) files.push_back(&record);
    }
    Bundle bundle;
    std::size_t size = 0;
    for (const auto& [name, number] : listing.files) {
        if (number < 0 || number >= std::ssize(files))
            refuse_damaged(where, "it lists a file that it does not hold");
        bundle[name] = unpack_record(*files[number], where);
        size += bundle[name].size();
        require_room(listing.files.size(), size, where);
    }
    if (records.may_hold_old_encodings) migrate_to_utf8(bundle);
    return bundle;
}

}  // namespace

std::string SourceWriter::level(const LevelSource& source, const Where& where) {
    return records_of(RecordKind::Level, {source.file, source.assembly.seed, source.assembly.plots},
                      source.files, numbers_, where);
}

std::string SourceWriter::rules(const RulesSource& source, const Where& where) {
    return records_of(RecordKind::Rules, {.roots = source.roots, .parts = fingerprint_parts()},
                      source.files, numbers_, where);
}

LevelSource read_level_source(const Records& records, const Record& level, const Where& where) {
    const Listing listing = listing_in(level, where);
    return {listing.map, {listing.seed, listing.plots}, bundle_of(listing, records, where)};
}

RecordedRules read_rules_source(const Records& records, const Record& rules, const Where& where) {
    const Listing listing = listing_in(rules, where);
    if (listing.roots < 1 || listing.roots > kMostRoots)
        refuse_damaged(where, "it has no rules, or more than the limit of 1,000 mods");
    return {{listing.roots, bundle_of(listing, records, where)}, listing.parts};
}

}  // namespace gg::store
