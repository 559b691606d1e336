#include "persistence/save/save.hpp"

#include "persistence/serialize/json_node.hpp"
#include "persistence/source_records.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"

namespace gg::persistence {
namespace fs = std::filesystem;
namespace {

const Record& require_record(const RecordList& records, RecordKind kind,
                             const SourceLocation& where) {
    const auto found = std::find_if(records.valid.begin(), records.valid.end(),
                                    [kind](const Record& record) { return record.kind == kind; });
    if (found == records.valid.end()) throw_damaged(where, "it holds no game");
    return *found;
}

bool is_complete_save(const fs::path& path) {
    try {
        return parse_records(read_bytes(path), kSaveFile, {path.string()}).is_complete();
    } catch (const NewerFormatError&) {
        throw;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::string encode_save(const Snapshot& snapshot, const GameSources& sources,
                        const SourceLocation& where) {
    const std::string json = json_of(snapshot, sources.rules->rules);
    check_json_limits(json, where);

    std::string bytes = header_line_of(kSaveFile);
    bytes += SourceWriter().level(*sources.level, where);
    bytes += pack_record(RecordKind::Start, json);
    bytes += pack_record(RecordKind::End, {});
    if (bytes.size() > kMaxFileBytes)
        throw InputError(where, "the save would be larger than the limit of 64 MiB a file");
    return bytes;
}

LoadedSave decode_save(std::string_view bytes, std::shared_ptr<const RulesSource> rules,
                       const SourceLocation& where) {
    const RecordList records = parse_records(bytes, kSaveFile, where);
    if (records.is_damaged) throw_damaged(where, "a checksum is wrong");
    if (!records.is_complete()) throw_damaged(where, "it is cut short");

    const std::string json =
        unpack_record(require_record(records, RecordKind::Start, where), where);
    auto level = std::make_shared<const LevelSource>(
        read_level_source(records, require_record(records, RecordKind::Level, where), where));
    LoadedSave loaded{reload_level({std::move(rules), std::move(level)}, where)};
    loaded.snapshot = read_snapshot(json, *loaded.loaded_level.context, where);
    sync_terrain(*loaded.loaded_level.context, loaded.snapshot.game.scene);
    return loaded;
}

void write_save_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
        throw InputError({path.string()}, "cannot write: it is not a plain file");
    for (const fs::path& written : {path, backup_path_of(path), temp_path_of(path)})
        require_replaceable(written, kSaveFile);
    const AtomicFileWriter writer(path);
    writer.replace(bytes,
                   is_complete_save(path) ? BackupPolicy::BackUp : BackupPolicy::KeepAsDamaged);
}

LoadedSave read_save_file(const fs::path& path, const std::shared_ptr<const RulesSource>& rules) {
    const auto open = [&](const fs::path& file) {
        return decode_save(read_bytes(file), rules, {file.string()});
    };
    try {
        return open(path);
    } catch (const NewerFormatError&) {
        throw;
    } catch (const InputError& damage) {
        std::error_code ignored;
        const fs::path backup = backup_path_of(path);
        if (!fs::exists(path, ignored) || !is_complete_save(backup)) throw;
        LoadedSave loaded = open(backup);
        loaded.warning = fmt::format("{}. It is kept, and its backup {} is loaded in its place",
                                     damage.what(), backup.string());
        return loaded;
    }
}

}  // namespace gg::persistence
