#include "session/recording.hpp"

#include <utility>

#include "persistence/replay/replay_folder.hpp"

namespace gg {

void Recording::open() {
    if (!recorder_) recorder_.emplace(path_);
}

void Recording::attach(const Session& session) {
    session_ = &session;
    if (!session.has_game()) return;
    open();
    recorder_->start(session.sources(), session.game());
}

void Recording::detach() {
    const Session* const session = std::exchange(session_, nullptr);
    if (session && recorder_) recorder_->stop(session->game());
}

bool Recording::finish() {
    detach();
    if (!recorder_) return true;
    recorder_->finish();
    return recorder_->is_complete();
}

std::vector<persistence::StorageNotice> Recording::take_notices() {
    std::vector<persistence::StorageNotice> notices;
    if (!recorder_) return notices;
    for (std::string& failure : recorder_->take_failures())
        notices.push_back({persistence::NoticeKind::NotRecorded, std::move(failure)});
    return notices;
}

void Recording::on_game_started(const Simulation& /*simulation*/) {
    attach(*session_);
}

void Recording::before_step(const Simulation& /*simulation*/, const Input& input) {
    recorder_->before_tick(input);
}

void Recording::after_step(const Simulation& simulation, const Input& /*input*/,
                           const Events& /*events*/) {
    recorder_->after_tick(simulation.game());
}

AutoRecording::AutoRecording(Session& session, std::filesystem::path profile_folder,
                             bool is_watched, std::int32_t max_ticks)
    : session_(&session),
      profile_folder_(std::move(profile_folder)),
      is_watched_(is_watched),
      max_ticks_(max_ticks) {
    session.loop().add_listener(*this);
}

void AutoRecording::finish() {
    if (!file_) return;
    file_->finish();
    collect_notices();
    file_.reset();
}

std::vector<persistence::StorageNotice> AutoRecording::take_notices() {
    collect_notices();
    return std::exchange(notices_, {});
}

void AutoRecording::on_next_level(const Simulation& simulation) {
    if (file_) file_->on_next_level(simulation);
}

void AutoRecording::before_step(const Simulation& simulation, const Input& input) {
    if (input.passes_time) {
        if (ticks_in_file_ == max_ticks_) finish();
        if (!file_ && !has_failed_) begin_file();
        if (file_) ++ticks_in_file_;
    }
    if (file_) file_->before_step(simulation, input);
}

void AutoRecording::after_step(const Simulation& simulation, const Input& input,
                               const Events& events) {
    if (file_) file_->after_step(simulation, input, events);
}

void AutoRecording::begin_file() {
    const std::filesystem::path path = persistence::next_replay_path(
        profile_folder_, is_watched_ ? std::nullopt : std::optional(session_->game().mode));
    ticks_in_file_ = 0;
    try {
        file_.emplace(path).attach(*session_);
    } catch (const InputError& error) {
        file_.reset();
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
        has_failed_ = true;
        notices_.push_back({persistence::NoticeKind::NotRecorded, error.what()});
    }
}

void AutoRecording::collect_notices() {
    if (!file_) return;
    for (persistence::StorageNotice& notice : file_->take_notices())
        notices_.push_back(std::move(notice));
}

}  // namespace gg
