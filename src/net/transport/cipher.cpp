#include "net/transport/cipher.hpp"

#include <sodium.h>

#include <algorithm>

#include "net/transport/link.hpp"

namespace gg::net {
namespace {

static_assert(sizeof(CipherKey) == crypto_kx_PUBLICKEYBYTES);
static_assert(sizeof(CipherKey) == crypto_aead_chacha20poly1305_ietf_KEYBYTES);

constexpr std::size_t kHandshakeBytes = 1 + sizeof(CipherKey) + kTagBytes;
constexpr std::size_t kSequenceBytes = 4;
constexpr std::size_t kSealedHeaderBytes =
    kSealOverheadBytes - crypto_aead_chacha20poly1305_ietf_ABYTES;

using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

const unsigned char* unsigned_data(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* unsigned_data(std::string& bytes, std::size_t offset) {
    return reinterpret_cast<unsigned char*>(bytes.data()) + offset;
}

Nonce nonce_of(std::string_view header) {
    Nonce nonce{};
    std::copy(header.end() - kSequenceBytes, header.end(), nonce.begin());
    return nonce;
}

std::string handshake_packet(PacketType type, const CipherKey& key, const Secret& secret,
                             std::string_view context) {
    return with_tag(std::string(1, static_cast<char>(type)).append(key.begin(), key.end()), secret,
                    context);
}

bool is_handshake_packet(std::string_view packet, PacketType type, const Secret& secret,
                         std::string_view context) {
    return packet.size() == kHandshakeBytes && packet.front() == static_cast<char>(type) &&
           has_valid_tag(packet, secret, context);
}

std::array<char, 2> connection_id(std::string_view hello) {
    return {hello[1], hello[2]};
}

}  // namespace

std::string Cipher::seal(std::string_view bytes) {
    std::string header{static_cast<char>(PacketType::Sealed), id_[0], id_[1]};
    for (std::size_t byte = 0; byte < kSequenceBytes; ++byte)
        header += static_cast<char>(next_sequence_ >> (8 * byte));
    ++next_sequence_;

    std::string packet = header;
    packet.resize(bytes.size() + kSealOverheadBytes);
    crypto_aead_chacha20poly1305_ietf_encrypt(
        unsigned_data(packet, header.size()), nullptr, unsigned_data(bytes), bytes.size(),
        unsigned_data(header), header.size(), nullptr, nonce_of(header).data(), send_key_.data());
    return packet;
}

std::optional<Cipher::Opened> Cipher::open(std::string_view packet) {
    if (packet.size() < kSealOverheadBytes || packet[1] != id_[0] || packet[2] != id_[1])
        return std::nullopt;
    const std::string_view header = packet.substr(0, kSealedHeaderBytes);
    const std::string_view sealed = packet.substr(kSealedHeaderBytes);
    const Nonce nonce = nonce_of(header);
    Opened opened{0, std::string(packet.size() - kSealOverheadBytes, '\0')};
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            unsigned_data(opened.bytes, 0), nullptr, nullptr, unsigned_data(sealed), sealed.size(),
            unsigned_data(header), header.size(), nonce.data(), receive_key_.data()) != 0)
        return std::nullopt;

    for (std::size_t byte = 0; byte < kSequenceBytes; ++byte)
        opened.sequence |= std::uint32_t{nonce[byte]} << (8 * byte);
    if (opened.sequence > newest_opened_) {
        opened_ <<= opened.sequence - newest_opened_;
        newest_opened_ = opened.sequence;
    }
    const std::uint32_t age = newest_opened_ - opened.sequence;
    if (age >= kReplayWindow || opened_[age]) return std::nullopt;
    opened_.set(age);
    return opened;
}

KeyExchange::KeyExchange(const Secret& secret) : secret_(secret) {
    init_crypto();
    crypto_kx_keypair(public_key_.data(), private_key_.data());
    hello_ = handshake_packet(PacketType::Hello, public_key_, secret, {});
}

std::optional<Cipher> KeyExchange::finish(std::string_view welcome) const {
    if (!is_handshake_packet(welcome, PacketType::Welcome, secret_, hello_)) return std::nullopt;
    CipherKey receive_key{};
    CipherKey send_key{};
    if (crypto_kx_client_session_keys(receive_key.data(), send_key.data(), public_key_.data(),
                                      private_key_.data(), unsigned_data(welcome) + 1) != 0)
        return std::nullopt;
    return Cipher(connection_id(hello_), receive_key, send_key);
}

std::optional<AnsweredHello> answer_hello(std::string_view hello, const Secret& secret) {
    if (!is_handshake_packet(hello, PacketType::Hello, secret, {})) return std::nullopt;
    CipherKey public_key{};
    CipherKey private_key{};
    CipherKey receive_key{};
    CipherKey send_key{};
    crypto_kx_keypair(public_key.data(), private_key.data());
    if (crypto_kx_server_session_keys(receive_key.data(), send_key.data(), public_key.data(),
                                      private_key.data(), unsigned_data(hello) + 1) != 0)
        return std::nullopt;
    return AnsweredHello{Cipher(connection_id(hello), receive_key, send_key),
                         handshake_packet(PacketType::Welcome, public_key, secret, hello)};
}

}  // namespace gg::net
