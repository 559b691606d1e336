#include "net/transport/secret.hpp"

#include <sodium.h>

#include <stdexcept>

namespace gg::net {

void init_crypto() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

Secret random_secret() {
    init_crypto();
    Secret secret;
    randombytes_buf(secret.data(), secret.size());
    return secret;
}

std::string with_tag(std::string_view bytes, const Secret& secret, std::string_view context) {
    init_crypto();
    const std::string covered = std::string(bytes).append(context);
    std::array<unsigned char, kTagBytes> tag{};
    crypto_generichash(tag.data(), tag.size(),
                       reinterpret_cast<const unsigned char*>(covered.data()), covered.size(),
                       secret.data(), secret.size());
    return std::string(bytes).append(tag.begin(), tag.end());
}

bool has_valid_tag(std::string_view packet, const Secret& secret, std::string_view context) {
    if (packet.size() < kTagBytes) return false;
    const std::string expected =
        with_tag(packet.substr(0, packet.size() - kTagBytes), secret, context);
    return sodium_memcmp(expected.data(), packet.data(), packet.size()) == 0;
}

}  // namespace gg::net
