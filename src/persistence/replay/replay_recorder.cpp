#include "persistence/replay/replay_recorder.hpp"

#include "persistence/replay/fingerprint.hpp"
#include "persistence/serialize/json_node.hpp"
#include "persistence/source_records.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"

namespace gg::persistence {
namespace {

constexpr std::int32_t kSnapshotTicks = 5 * kTicksPerSecond;
// The average size budget for snapshots: 2.2 MB in twenty minutes. Large ones are written less
// often to fit.
constexpr std::int64_t kSnapshotBytesPerTick = 30;

// Copies an existing replay to its backup, and returns `path`. Throws if the file is not a replay.
const std::filesystem::path& back_up_existing_replay(const std::filesystem::path& path) {
    require_replaceable(path, kReplayFile);
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error) || std::filesystem::is_empty(path, error))
        return path;
    require_replaceable(backup_path_of(path), kReplayFile);
    std::filesystem::remove(backup_path_of(path), error);
    // Copy, because a rename would displace a link, or a device such as /dev/stdout.
    std::filesystem::copy_file(path, backup_path_of(path), error);
    if (error) throw_write_error(backup_path_of(path), error.value());
    return path;
}

}  // namespace

// The part of the recorder that compresses and writes, on the worker thread.
class ReplayRecorder::ReplayWriter {
public:
    explicit ReplayWriter(const std::filesystem::path& path)
        : where_{path.string()},
          file_(back_up_existing_replay(path), FileHandle::OpenMode::Overwrite) {
        append([] { return header_line_of(kReplayFile); });
    }

    void start(const GameSources& sources, const Game& game) {
        append([&] {
            std::string records;
            if (sources.rules != sources_.rules)
                records += source_writer_.rules(*sources.rules, where_);
            if (sources.level != sources_.level)
                records += source_writer_.level(*sources.level, where_);
            sources_ = sources;
            dictionary_ = snapshot_json(game);
            return records + pack_record(RecordKind::Start, dictionary_);
        });
    }

    void write_steps(const Steps& steps) {
        const auto ticks = static_cast<std::uint32_t>(std::count_if(
            steps.inputs.begin(), steps.inputs.end(), std::mem_fn(&Input::passes_time)));
        snapshot_budget_ += ticks * kSnapshotBytesPerTick;
        append([&] {
            return pack_record(RecordKind::Steps, encode_steps(steps, sources_.rules->rules),
                               ticks);
        });
    }

    // Once the file reaches half its size limit, the remaining space is reserved for input.
    void checkpoint_if_affordable(const Game& game) {
        if (snapshot_budget_ >= 0 && size_ < kMaxFileBytes / 2) checkpoint(game);
    }

    void checkpoint(const Game& game) {
        append([&] {
            std::string record =
                pack_record(RecordKind::Checkpoint, snapshot_json(game), 0, dictionary_);
            snapshot_budget_ -= std::ssize(record);
            return record;
        });
    }

    void finish() {
        append([] { return pack_record(RecordKind::End, {}); });
    }

    bool has_failed() const { return has_failed_; }

private:
    std::string snapshot_json(const Game& game) const {
        std::string json = json_of(Snapshot{game}, sources_.rules->rules);
        check_json_limits(json, where_);
        return json;
    }

    // A replay with a gap would be misleading, so nothing more is written after a record fails.
    void append(const std::function<std::string()>& make_records) {
        if (std::exchange(has_failed_, true)) return;
        const std::string records = make_records();
        size_ += records.size();
        if (size_ > kMaxFileBytes)
            throw InputError(where_, "the recording stops here, at the limit of 64 MiB a file");
        if (const int error = file_.append(records)) throw_write_error(where_.file, error);
        has_failed_ = false;
    }

    SourceLocation where_;
    FileHandle file_;
    SourceWriter source_writer_;
    GameSources sources_;
    std::string dictionary_;  // the last Start snapshot, for compressing checkpoints
    std::size_t size_ = 0;
    std::int64_t snapshot_budget_ = 0;  // the bytes that snapshots may still use
    bool has_failed_ = false;
};

ReplayRecorder::ReplayRecorder(const std::filesystem::path& file)
    : writer_(std::make_unique<ReplayWriter>(file)), worker_(kMaxQueuedRecords) {
    constexpr std::size_t kUsualMaxCommands = 16;
    for (Reusable<Batch>& batch : batches_) {
        batch.data.steps.inputs.reserve(kTicksPerSecond);
        batch.data.steps.fingerprints.reserve(kTicksPerSecond * fingerprint_parts().size());
        batch.data.commands.reserve(kUsualMaxCommands);
    }
}

ReplayRecorder::~ReplayRecorder() {
    flush_steps();
}

void ReplayRecorder::start(const GameSources& sources, const Game& game) {
    flush_steps();
    ticks_since_snapshot_ = 0;
    take_fingerprint(game, last_fingerprint_);
    worker_.post([this, sources, game] { writer_->start(sources, game); });
}

// The previous fingerprint is a placeholder, which remains if the tick crashes.
void ReplayRecorder::before_tick(const Input& input) {
    auto& [steps, commands] = current_batch();
    for (const Command& command : input.commands)
        commands.emplace_back(steps.inputs.size(), command);
    steps.inputs.push_back({input.controls, {}, input.passes_time});
    steps.fingerprints += last_fingerprint_;
}

void ReplayRecorder::after_tick(const Game& game) {
    Steps& steps = current_batch().steps;
    const bool time_passed = steps.inputs.back().passes_time;
    take_fingerprint(game, last_fingerprint_);
    std::copy_backward(last_fingerprint_.begin(), last_fingerprint_.end(),
                       steps.fingerprints.end());
    if (std::ssize(steps.inputs) >= kTicksPerSecond) flush_steps();

    if (!time_passed || ++ticks_since_snapshot_ < kSnapshotTicks) return;
    flush_steps();
    ticks_since_snapshot_ = 0;
    worker_.wait_for(snapshot_.last_job);
    snapshot_.data = game;
    snapshot_.last_job =
        worker_.post([this] { writer_->checkpoint_if_affordable(snapshot_.data); });
}

void ReplayRecorder::stop(const Game& game) {
    flush_steps();
    worker_.post([this, game] { writer_->checkpoint(game); });
}

void ReplayRecorder::finish() {
    flush_steps();
    worker_.post([this] { writer_->finish(); });
    worker_.wait();
}

bool ReplayRecorder::is_complete() const {
    return !writer_->has_failed();
}

void ReplayRecorder::flush_steps() {
    if (current_batch().steps.inputs.empty()) return;
    const std::size_t next = (current_ + 1) % batches_.size();
    worker_.wait_for(batches_[next].last_job);
    batches_[next].data.steps.inputs.clear();
    batches_[next].data.steps.fingerprints.clear();
    batches_[next].data.commands.clear();

    // The batch stops being current first, so that the crash handler cannot post it again.
    Reusable<Batch>& full = batches_[std::exchange(current_, next)];
    full.last_job = worker_.post([this, batch = &full.data] {
        for (auto& [index, command] : batch->commands)
            batch->steps.inputs[index].commands.push_back(std::move(command));
        writer_->write_steps(batch->steps);
    });
}

}  // namespace gg::persistence
