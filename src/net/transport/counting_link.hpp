#pragma once

#include "net/transport/connection.hpp"

namespace gg::net {

// Counts the bytes that pass through another link, which must outlive it.
class CountingLink final : public Link {
public:
    explicit CountingLink(Link& link) : link_(&link) {}

    void send(const NetAddress& to, std::string_view bytes) override {
        traffic_.bytes_out += bytes.size() + kUdpOverheadBytes;
        link_->send(to, bytes);
    }
    std::optional<Datagram> receive() override {
        std::optional<Datagram> datagram = link_->receive();
        if (datagram) traffic_.bytes_in += datagram->bytes.size() + kUdpOverheadBytes;
        return datagram;
    }

    const Traffic& traffic() const { return traffic_; }

private:
    Link* link_;
    Traffic traffic_;
};

}  // namespace gg::net
