#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/transport/secret.hpp"

// The key exchange and the sealing of packets, both by libsodium.
//
//   Hello    type, the guest's new X25519 key, and a tag made with a Secret
//   Welcome  type, the host's new key, and a tag that also covers the Hello; it is no longer
//   Sealed   type, connection id, sequence number, and ChaCha20-Poly1305 with that as its nonce
namespace gg::net {

inline constexpr std::size_t kSealOverheadBytes = 1 + 2 + 4 + 16;

using CipherKey = std::array<unsigned char, 32>;

// One end of a connection's encryption.
class Cipher {
public:
    struct Opened {
        std::uint32_t sequence;
        std::string bytes;
    };

    Cipher(std::array<char, 2> id, const CipherKey& receive_key, const CipherKey& send_key)
        : id_(id), receive_key_(receive_key), send_key_(send_key) {}

    // Returns the number that the next sealed packet will have.
    std::uint32_t next_sequence() const { return next_sequence_; }
    std::string seal(std::string_view bytes);
    // Returns nothing for a packet that is another connection's, altered, repeated or very old.
    std::optional<Opened> open(std::string_view packet);

private:
    static constexpr std::size_t kReplayWindow = 256;

    std::array<char, 2> id_;
    CipherKey receive_key_;
    CipherKey send_key_;
    std::uint32_t next_sequence_ = 1;  // at the fastest rate, this lasts for months
    std::uint32_t newest_opened_ = 0;
    std::bitset<kReplayWindow> opened_;  // bit N is for newest_opened_ - N
};

// The guest's half of one key exchange.
class KeyExchange {
public:
    explicit KeyExchange(const Secret& secret);

    const std::string& hello() const { return hello_; }
    // Returns nothing unless the packet is the answer of a host that knows the secret.
    std::optional<Cipher> finish(std::string_view welcome) const;

private:
    Secret secret_;
    CipherKey public_key_{};
    CipherKey private_key_{};
    std::string hello_;
};

struct AnsweredHello {
    Cipher cipher;
    std::string welcome;
};

// The host's half. Returns nothing unless the packet is a Hello that was made with the secret.
std::optional<AnsweredHello> answer_hello(std::string_view hello, const Secret& secret);

}  // namespace gg::net
