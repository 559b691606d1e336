#include "net/guest/follower.hpp"

#include "persistence/save/sanitize.hpp"
#include "persistence/serialize/json_node.hpp"

namespace gg::net {
namespace {

bool is_later_in_level(const Game& game, const Game& earlier) {
    return game.tick >= earlier.tick && game.run.stop == earlier.run.stop &&
           game.scene.players.size() >= earlier.scene.players.size();
}

}  // namespace

std::string describe_desync(const DesyncReport& report) {
    std::string text =
        fmt::format("the game differed from the host's at tick {}, and was repaired", report.tick);
    const auto difference = persistence::first_difference(report.guest, report.host, "game");
    if (!difference) return text;
    return clean_name(fmt::format("{}: {} was {}, not {}", text, difference->path,
                                  difference->first, difference->second),
                      300);
}

Follower::Follower(Session& session) : session_(&session), worlds_(session.assets()) {
    session.loop().add_listener(*this);
}

Follower::WorldChange Follower::load(const WorldMessage& message, std::int32_t machine) {
    DecodedWorld world = worlds_.decode(message.world.bytes);
    if (!world.game) {
        if (!is_following_) return WorldChange::None;
        const Simulation& simulation = session_->loop().simulation();
        if (!simulation.next_level() || world.level.sources.rules != session_->sources().rules) {
            desync_tick_ = desync_tick_.value_or(simulation.game().tick);
            is_following_ = false;
            return WorldChange::None;
        }
        session_->follow_to_next_level(std::move(world.level));
        return WorldChange::NewLevel;
    }

    const std::optional<OnlineRun>& run = session_->progress().online_run();
    const bool is_same_level =
        run && run->id == message.run &&
        world.level.context == session_->loop().simulation().shared_context() &&
        is_later_in_level(*world.game, session_->game());
    if (const std::optional<std::int32_t> tick = std::exchange(desync_tick_, std::nullopt)) {
        ++resyncs_;
        report_ = {*tick,
                   json_of(persistence::Snapshot{session_->game()}, session_->context().rules),
                   json_of(persistence::Snapshot{*world.game}, world.level.context->rules)};
    }
    session_->progress().set_online_run(OnlineRun{message.run, machine});
    session_->follow(std::move(world.level), std::move(*world.game));
    controls_ = {};
    input_ = {};
    next_frame_ = message.next_frame;
    is_following_ = true;
    return is_same_level ? WorldChange::SameLevel : WorldChange::NewLevel;
}

void Follower::add_command(PlayerCommand command) {
    constexpr std::size_t kMaxCommands = 256;
    if (!is_following_) return;
    if (input_.commands.size() == kMaxCommands)
        throw ProtocolError("a frame has too many commands");
    input_.commands.emplace_back(std::move(command));
}

const Events& Follower::run_frame(GameChecksum checksum, const std::string* controls) {
    events_.clear();
    if (!is_following_) return events_;
    is_paused_ = !controls;
    input_.passes_time = !is_paused_;
    const SeatControls packed = controls ? controls_.decode(*controls) : SeatControls{};
    std::transform(packed.begin(), packed.end(), input_.controls.begin(), unpack);
    if (!input_.commands.empty()) persistence::sanitize(input_, session_->context());
    if (input_.passes_time || !input_.commands.empty()) session_->loop().apply(input_);
    input_.commands.clear();
    ++next_frame_;
    if (!desync_tick_ && checksum != checksum_of(session_->game()))
        desync_tick_ = session_->game().tick;
    return events_;
}

void Follower::after_step(const Simulation& /*simulation*/, const Input& /*input*/,
                          const Events& events) {
    events_ = events;
}

ConfirmedGame Follower::confirmed() const {
    return {session_->loop().simulation(), next_frame_, controls_.last(), is_paused_};
}

}  // namespace gg::net
