#include "online/hole_puncher.hpp"

#include "net/transport/link.hpp"

namespace gg::online {
namespace {

constexpr double kPunchIntervalSeconds = 0.25;
constexpr double kPunchSeconds = 30.0;
constexpr std::size_t kMaxPunchTargets = 8;

}  // namespace

void HolePuncher::start(const NetAddress& guest) {
    std::erase_if(targets_, [&](const PunchTarget& target) { return target.address == guest; });
    if (targets_.size() == kMaxPunchTargets) targets_.erase(targets_.begin());
    targets_.push_back({guest});
}

void HolePuncher::update(double now, UdpSocket& socket) {
    if (sent_at_ && now - *sent_at_ < kPunchIntervalSeconds) return;
    for (PunchTarget& target : targets_) {
        if (target.result != StepResult::Trying) continue;
        if (!target.started_at) target.started_at = now;
        if (now - *target.started_at >= kPunchSeconds) {
            target.result = StepResult::Failed;
            continue;
        }
        socket.send(target.address, std::string(1, static_cast<char>(net::PacketType::Punch)));
        sent_at_ = now;
    }
}

void HolePuncher::note_connection_from(const NetAddress& from) {
    // The guest's router may use another port for us than it did for the STUN server.
    for (PunchTarget& target : targets_) {
        if (target.address.ip == from.ip) target.result = StepResult::Worked;
    }
}

StepResult HolePuncher::result() const {
    return targets_.empty() ? StepResult::Skipped : targets_.back().result;
}

}  // namespace gg::online
