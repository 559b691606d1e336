#include "net/guest/predictor.hpp"

#include <algorithm>
#include <cmath>

#include "net/guest/input_clock.hpp"

namespace gg::net {
namespace {

constexpr double kBudgetSeconds = 0.005;  // for each tick, on average
constexpr std::int32_t kMaxRollbackGap = 4;

bool spills_contents(const Event& event) {
    return std::holds_alternative<ChestOpened>(event) ||
           std::holds_alternative<GraveOpened>(event) ||
           std::holds_alternative<TombOpened>(event) || std::holds_alternative<BoxOpened>(event) ||
           std::holds_alternative<Purchased>(event);
}

}  // namespace

void Predictor::add_input(LocalInput input) {
    constexpr std::size_t kMaxInputs = 4 * std::size_t{kTicksPerSecond};
    if (inputs_.size() == kMaxInputs) inputs_.pop_front();
    inputs_.push_back(std::move(input));
}

const Predictor::Pass& Predictor::predict(const ConfirmedGame& confirmed, SeatSet own_seats,
                                          FrameNumber target) {
    constexpr double kSmoothing = 0.1;
    while (!inputs_.empty() && inputs_.front().frame < confirmed.next_frame) inputs_.pop_front();
    pass_.events.clear();
    pass_.ticks_advanced = target - next_frame_;
    ++passes_since_rollback_;
    depth_ = target - confirmed.next_frame;
    pass_.has_rolled_back = needs_rollback(confirmed, target);
    if (pass_.has_rolled_back) roll_back(confirmed);

    const std::int32_t ticks = target - next_frame_;
    const double started_at = stopwatch_ ? stopwatch_() : 0.0;
    while (next_frame_ < target) run_frame(confirmed, own_seats);
    if (stopwatch_ && ticks > 0)
        tick_seconds_ = std::lerp(tick_seconds_, (stopwatch_() - started_at) / ticks, kSmoothing);
    return pass_;
}

bool Predictor::needs_rollback(const ConfirmedGame& confirmed, FrameNumber target) const {
    if (!is_valid_ || next_frame_ < confirmed.next_frame || next_frame_ > target) return true;
    if (base_frame_ == confirmed.next_frame) return false;
    return passes_since_rollback_ >= kMaxRollbackGap ||
           passes_since_rollback_ * kBudgetSeconds >= rollback_seconds() ||
           predicted_->game().scene.players.size() !=
               confirmed.simulation.game().scene.players.size();
}

void Predictor::roll_back(const ConfirmedGame& confirmed) {
    const Simulation& source = confirmed.simulation;
    if (confirmed_context_ == source.shared_context()) {
        predicted_->game() = source.game();
    } else {
        confirmed_context_ = source.shared_context();
        predicted_.emplace(
            std::make_shared<LevelContext>(source.context().rules, source.context().level),
            source.game());
    }
    is_valid_ = true;
    base_frame_ = next_frame_ = confirmed.next_frame;
    passes_since_rollback_ = 0;
    contents_.clear();
}

void Predictor::run_frame(const ConfirmedGame& confirmed, SeatSet own_seats) {
    const FrameNumber frame = next_frame_++;
    const auto own = std::find_if(inputs_.begin(), inputs_.end(),
                                  [frame](const LocalInput& each) { return each.frame == frame; });
    Input input{.passes_time = !confirmed.is_paused};
    for (std::size_t seat = 0; seat < input.controls.size(); ++seat) {
        const bool is_known = own != inputs_.end() && own_seats[seat];
        input.controls[seat] = unpack(is_known ? own->controls[seat] : confirmed.controls[seat]);
        if (!is_known) input.controls[seat].pressed = 0;
    }
    if (own != inputs_.end()) input.commands.assign(own->commands.begin(), own->commands.end());

    const Serial serial_before = predicted_->game().scene.last_serial;
    const Events& events = predicted_->step(input);
    for (const Event& event : events) pass_.events.push_back({frame, event});
    if (std::any_of(events.begin(), events.end(), spills_contents))
        contents_.push_back({serial_before, predicted_->game().scene.last_serial});
}

std::int32_t Predictor::delay_for_budget() const {
    // It depends only on the cost of a tick, so the delay that it causes cannot change it.
    const double excess = tick_seconds_ * kMaxPredictedTicks / (kBudgetSeconds * kMaxRollbackGap);
    return static_cast<std::int32_t>(std::clamp(std::ceil((excess - 1.0) * kMaxInputDelayTicks),
                                                0.0, double{kMaxInputDelayTicks}));
}

}  // namespace gg::net
