#include "store/save.hpp"

#include "core/files.hpp"
#include "store/atomic_file.hpp"
#include "store/json_node.hpp"
#include "store/source_records.hpp"

namespace gg::store {
namespace fs = std::filesystem;
namespace {

const Record& require_record(const Records& records, RecordKind kind, const Where& where) {
    const auto found = std::find_if(records.whole.begin(), records.whole.end(),
                                    [kind](const Record& record) { return record.kind == kind; });
    if (found == records.whole.end()) refuse_damaged(where, "it holds no game");
    return *found;
}

bool is_complete_save(const fs::path& path) {
    try {
        return find_records(read_bytes(path), kSaveFile, {path.string()}).is_complete();
    } catch (const NewerFormat&) {
        throw;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::string encode_save(const Snapshot& snapshot, const Sources& sources, const Where& where) {
    const std::string json = json_of(snapshot, sources.rules->rules);
    require_within_limits(json, where);

    std::string bytes = first_line_of(kSaveFile);
    bytes += SourceWriter().level(*sources.level, where);
    bytes += pack_record(RecordKind::Start, json);
    bytes += pack_record(RecordKind::End, {});
    if (bytes.size() > kLargestFileBytes)
        throw InputError(where, "the save would be larger than the limit of 64 MiB a file");
    return bytes;
}

Resumed decode_save(std::string_view bytes, std::shared_ptr<const RulesSource> rules,
                    const Where& where) {
    const Records records = find_records(bytes, kSaveFile, where);
    if (records.is_damaged) refuse_damaged(where, "a checksum is wrong");
    if (!records.is_complete()) refuse_damaged(where, "it is cut short");

    const std::string json =
        unpack_record(require_record(records, RecordKind::Start, where), where);
    auto level = std::make_shared<const LevelSource>(
        read_level_source(records, require_record(records, RecordKind::Level, where), where));
    Resumed loaded{reload_stage({std::move(rules), std::move(level)}, where)};
    loaded.snapshot = read_snapshot(json, *loaded.staged.stage, where);
    match_terrain(*loaded.staged.stage, loaded.snapshot.game.scene);
    return loaded;
}

void write_save_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
        throw InputError({path.string()}, "cannot write: it is not a plain file");
    for (const fs::path& written : {path, backup_of(path), draft_of(path)})
        require_replaceable(written, kSaveFile);
    const WritingTurn writer(path);
    writer.replace(bytes, is_complete_save(path) ? OldBytes::BackedUp : OldBytes::KeptAsDamaged);
}

Resumed read_save_file(const fs::path& path, const std::shared_ptr<const RulesSource>& rules) {
    const auto open = [&](const fs::path& file) {
        return decode_save(read_bytes(file), rules, {file.string()});
    };
    try {
        return open(path);
    } catch (const NewerFormat&) {
        throw;
    } catch (const InputError& damage) {
        std::error_code ignored;
        const fs::path backup = backup_of(path);
        if (!fs::exists(path, ignored) || !is_complete_save(backup)) throw;
        Resumed loaded = open(backup);
        loaded.warning = fmt::format("{}. It is kept, and its backup {} is loaded in its place",
                                     damage.what(), backup.string());
        return loaded;
    }
}

}  // namespace gg::store
