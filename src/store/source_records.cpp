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

void check_bundle_size(std::size_t files, std::size_t bytes, const Where& where) {
    if (bytes > kLargestFileBytes)
        throw InputError(where, "unpacked, its files are larger than the limit of 64 MiB");
    if (files > kMostListedFiles)
        throw InputError(where, "it holds more than the limit of 100,000 files");
}

std::string pack_bundle(RecordKind kind, SourceManifest manifest, const Bundle& files,
                        std::map<std::string, std::int32_t>& file_indices, const Where& where) {
    std::size_t size = 0;
    for (const auto& [name, bytes] : files) size += bytes.size();
    check_bundle_size(files.size(), size, where);

    std::string records;
    for (const auto& [name, bytes] : files) {
        const auto [entry, is_new] =
            file_indices.try_emplace(bytes, static_cast<std::int32_t>(file_indices.size()));
        if (is_new) records += pack_record(RecordKind::File, bytes);
        manifest.files.push_back({name, entry->second});
    }
    return records + pack_record(kind, Encoder::json_of(manifest));
}

SourceManifest read_manifest(const Record& record, const Where& where) {
    return decoded<SourceManifest>(JsonDocument(unpack_record(record, where), where).root());
}

Bundle unpack_bundle(const SourceManifest& manifest, const Records& records, const Where& where) {
    std::vector<const Record*> files;
    for (const Record& record : records.whole) {
        if (record.kind == RecordKind::File) files.push_back(&record);
    }
    Bundle bundle;
    std::size_t size = 0;
    for (const auto& [name, number] : manifest.files) {
        if (number < 0 || number >= std::ssize(files))
            refuse_damaged(where, "it lists a file that it does not hold");
        bundle[name] = unpack_record(*files[number], where);
        size += bundle[name].size();
        check_bundle_size(manifest.files.size(), size, where);
    }
    if (records.may_hold_old_encodings) migrate_to_utf8(bundle);
    return bundle;
}

}  // namespace

std::string SourceWriter::level(const LevelSource& source, const Where& where) {
    return pack_bundle(RecordKind::Level,
                       {source.file, source.assembly.seed, source.assembly.plots}, source.files,
                       numbers_, where);
}

std::string SourceWriter::rules(const RulesSource& source, const Where& where) {
    return pack_bundle(RecordKind::Rules, {.roots = source.roots, .parts = fingerprint_parts()},
                       source.files, numbers_, where);
}

LevelSource read_level_source(const Records& records, const Record& level, const Where& where) {
    const SourceManifest manifest = read_manifest(level, where);
    return {manifest.map, {manifest.seed, manifest.plots}, unpack_bundle(manifest, records, where)};
}

RecordedRules read_rules_source(const Records& records, const Record& rules, const Where& where) {
    const SourceManifest manifest = read_manifest(rules, where);
    if (manifest.roots < 1 || manifest.roots > kMostRoots)
        refuse_damaged(where, "it has no rules, or more than the limit of 1,000 mods");
    return {{manifest.roots, unpack_bundle(manifest, records, where)}, manifest.parts};
}

}  // namespace gg::store
