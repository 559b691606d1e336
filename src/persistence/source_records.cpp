#include "persistence/source_records.hpp"

#include "persistence/encoding_migration.hpp"
#include "persistence/formats.hpp"
#include "persistence/replay/fingerprint.hpp"
#include "persistence/serialize/decoder.hpp"
#include "persistence/serialize/encoder.hpp"
#include "platform/files.hpp"

namespace gg::persistence {
namespace {

constexpr std::size_t kMaxListedFiles = 100'000;
constexpr std::int32_t kMaxRoots = 1'000;

void check_bundle_size(std::size_t files, std::size_t bytes, const SourceLocation& where) {
    if (bytes > kMaxFileBytes)
        throw InputError(where, "unpacked, its files are larger than the limit of 64 MiB");
    if (files > kMaxListedFiles)
        throw InputError(where, "it holds more than the limit of 100,000 files");
}

std::string pack_bundle(RecordKind kind, SourceManifest manifest, const Bundle& files,
                        std::map<std::string, std::int32_t>& file_indices,
                        const SourceLocation& where) {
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

SourceManifest read_manifest(const Record& record, const SourceLocation& where) {
    return decode_json<SourceManifest>(JsonDocument(unpack_record(record, where), where).root());
}

Bundle unpack_bundle(const SourceManifest& manifest, const RecordList& records,
                     const SourceLocation& where) {
    std::vector<const Record*> files;
    for (const Record& record : records.valid) {
        if (record.kind == RecordKind::File) files.push_back(&record);
    }
    Bundle bundle;
    std::size_t size = 0;
    for (const auto& [name, number] : manifest.files) {
        if (number < 0 || number >= std::ssize(files))
            throw_damaged(where, "it lists a file that it does not hold");
        bundle[name] = unpack_record(*files[number], where);
        size += bundle[name].size();
        check_bundle_size(manifest.files.size(), size, where);
    }
    if (records.may_hold_old_encodings) migrate_to_utf8(bundle);
    return bundle;
}

}  // namespace

std::string SourceWriter::level(const LevelSource& source, const SourceLocation& where) {
    return pack_bundle(RecordKind::Level,
                       {.map = source.file,
                        .seed = source.assembly.seed,
                        .plots = source.assembly.plots,
                        .linked_maps = source.linked_maps},
                       source.files, file_indices_, where);
}

std::string SourceWriter::rules(const RulesSource& source, const SourceLocation& where) {
    return pack_bundle(RecordKind::Rules, {.roots = source.roots, .parts = fingerprint_parts()},
                       source.files, file_indices_, where);
}

LevelSource read_level_source(const RecordList& records, const Record& level,
                              const SourceLocation& where) {
    const SourceManifest manifest = read_manifest(level, where);
    return {manifest.map,
            {manifest.seed, manifest.plots},
            unpack_bundle(manifest, records, where),
            manifest.linked_maps};
}

RecordedRules read_rules_source(const RecordList& records, const Record& rules,
                                const SourceLocation& where) {
    const SourceManifest manifest = read_manifest(rules, where);
    if (manifest.roots < 1 || manifest.roots > kMaxRoots)
        throw_damaged(where, "it has no rules, or more than the limit of 1,000 mods");
    return {{manifest.roots, unpack_bundle(manifest, records, where)}, manifest.parts};
}

}  // namespace gg::persistence
