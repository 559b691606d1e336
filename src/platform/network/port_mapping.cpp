#include "platform/network/port_mapping.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>

#include "core/error.hpp"
#include "platform/network/udp_socket.hpp"
#include "platform/worker_thread.hpp"

namespace gg {
namespace {

// A router may delay its answer to a search by up to a second.
constexpr int kRouterSearchMs = 1200;
constexpr unsigned char kRouterSearchHops = 2;
// Another machine behind the same router may have the port already.
constexpr int kExternalPortsToTry = 5;
// A lease outlasts a few renewals that fail.
constexpr int kRenewalsPerLease = 4;
constexpr std::chrono::seconds kUnmapWait{1};

// With this error, an old router asks for a lease of 0, which never ends.
constexpr int kOnlyPermanentLeases = 725;

// The router, as miniupnpc sees it. Every call blocks.
class UpnpRouter {
public:
    UpnpRouter() = default;
    UpnpRouter(const UpnpRouter&) = delete;
    UpnpRouter& operator=(const UpnpRouter&) = delete;
    ~UpnpRouter() { FreeUPNPUrls(&urls_); }

    // A router that is behind another counts too, since its address tells us so.
    bool find() {
        std::array<const char*, 3> types{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                         "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                         nullptr};
        // The empty path skips minissdpd, whose list may be stale. The final 1 searches for all
        // the types at once.
        UPNPDev* const devices =
            upnpDiscoverDevices(types.data(), kRouterSearchMs, nullptr, "", UPNP_LOCAL_PORT_ANY, 0,
                                kRouterSearchHops, nullptr, 1);
        const int size = static_cast<int>(own_ip_.size());
#if MINIUPNPC_API_VERSION >= 18
        constexpr int kNotARouter = 4;
        const int found =
            UPNP_GetValidIGD(devices, &urls_, &data_, own_ip_.data(), size, nullptr, 0);
#else
        constexpr int kNotARouter = 3;
        const int found = UPNP_GetValidIGD(devices, &urls_, &data_, own_ip_.data(), size);
#endif
        freeUPNPDevlist(devices);
        return found > 0 && found < kNotARouter;
    }

    std::optional<NetAddress> external_ip() const {
        std::array<char, 64> text{};
        if (UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, text.data()) != 0)
            return std::nullopt;
        try {
            return parse_address(text.data(), 0);
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    bool map(std::uint16_t external_port, std::uint16_t port, std::int32_t lease_seconds) const {
        const auto add = [&](std::int32_t seconds) {
            return UPNP_AddPortMapping(urls_.controlURL, data_.first.servicetype,
                                       std::to_string(external_port).c_str(),
                                       std::to_string(port).c_str(), own_ip_.data(), "Grave Goods",
                                       "UDP", nullptr, std::to_string(seconds).c_str());
        };
        const int result = add(lease_seconds);
        return (result == kOnlyPermanentLeases ? add(0) : result) == UPNPCOMMAND_SUCCESS;
    }

    std::optional<std::uint16_t> map_any(std::uint16_t port, std::int32_t lease_seconds) const {
        for (int i = 0; i < kExternalPortsToTry && port + i <= UINT16_MAX; ++i) {
            const auto external_port = static_cast<std::uint16_t>(port + i);
            if (map(external_port, port, lease_seconds)) return external_port;
        }
        return std::nullopt;
    }

    void unmap(std::uint16_t external_port) const {
        UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype,
                               std::to_string(external_port).c_str(), "UDP", nullptr);
    }

private:
    UPNPUrls urls_{};
    IGDdatas data_{};
    std::array<char, 64> own_ip_{};
};

}  // namespace

// The thread shares this, because it may outlive the PortMapping.
struct PortMapping::MappingJob {
    std::mutex mutex;
    std::condition_variable changed;
    std::optional<RouterAnswer> answer;
    bool may_hold_port = false;
    bool is_closing = false;

    void run(std::uint16_t port, std::int32_t lease_seconds) {
        UpnpRouter router;
        RouterAnswer result;
        if (router.find() && begin_mapping()) {
            result.has_router = true;
            result.external_ip = router.external_ip();
            result.external_port = router.map_any(port, lease_seconds);
        }
        publish(result);
        if (result.external_port) {
            const auto interval =
                std::chrono::milliseconds(1000) * lease_seconds / kRenewalsPerLease;
            while (!closes_within(interval)) router.map(*result.external_port, port, lease_seconds);
            router.unmap(*result.external_port);
        }
        end_mapping();
    }

    bool begin_mapping() {
        const std::scoped_lock lock(mutex);
        may_hold_port = !is_closing;
        return may_hold_port;
    }

    void publish(const RouterAnswer& result) {
        const std::scoped_lock lock(mutex);
        answer = result;
    }

    bool closes_within(std::chrono::milliseconds time) {
        std::unique_lock lock(mutex);
        return changed.wait_for(lock, time, [this] { return is_closing; });
    }

    void end_mapping() {
        const std::scoped_lock lock(mutex);
        may_hold_port = false;
        changed.notify_all();
    }
};

PortMapping::PortMapping(std::uint16_t port, std::int32_t lease_seconds)
    : job_(std::make_shared<MappingJob>()) {
    run_detached([job = job_, port, lease_seconds] { job->run(port, lease_seconds); });
}

PortMapping::~PortMapping() {
    std::unique_lock lock(job_->mutex);
    job_->is_closing = true;
    job_->changed.notify_all();
    job_->changed.wait_for(lock, kUnmapWait, [this] { return !job_->may_hold_port; });
}

std::optional<RouterAnswer> PortMapping::answer() const {
    const std::scoped_lock lock(job_->mutex);
    return job_->answer;
}

}  // namespace gg
